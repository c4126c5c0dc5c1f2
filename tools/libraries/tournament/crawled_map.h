// A map that has been crawled, ready for any number of matches.
#pragma once

#include <memory>
#include <string>

#include "bots/nav/graph.h"

namespace rb::tool {

struct CrawledMap {
  std::string name;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const nav::Graph> graph;

  const Map& map() const { return terrain->map(); }
  /// An even number of players that keeps the map about as busy as any other.
  int crowd() const;
};

/// Waits for the crawl. No cache and no learned move plays a part, so runs repeat.
CrawledMap crawl_for_matches(std::string name, Map map);

}  // namespace rb::tool
