#include "tools/libraries/tournament/crawled_map.h"

#include "bots/nav/crawler.h"

namespace rb::tool {

int CrawledMap::crowd() const {
  constexpr int tiles_per_pair = 1500;
  constexpr int most_pairs = 8;
  return 2 * std::clamp(map().width * map().height / tiles_per_pair, 1, most_pairs);
}

CrawledMap crawl_for_matches(std::string name, Map map) {
  auto terrain = std::make_shared<const Terrain>(std::move(map));
  auto graph = nav::crawl(*terrain).graph;
  return {std::move(name), std::move(terrain), std::move(graph)};
}

}  // namespace rb::tool
