// The crawl's last stage: searches for ways into, and out of, whatever the stock moves left apart.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "bots/nav/crawl/connectivity.h"
#include "bots/nav/crawl/edge_store.h"
#include "bots/nav/crawl/target_search.h"

namespace rb::nav {

/// It works in rounds, since what one round connects gives the next new places to start from.
class DeepSearch {
 public:
  DeepSearch(const CrawlMap& crawl_map, EdgeStore& store)
      : crawl_map_(crawl_map), store_(store), node_grid_(crawl_map) {}

  /// Stores what the last round found, and returns how many searches the next has: 0 when the deep
  /// search is over.
  int next_round();
  /// The searches of one round may run at the same time.
  void run(int search, Worker& worker);

 private:
  void store_found();
  void choose_targets();

  const CrawlMap& crawl_map_;
  EdgeStore& store_;
  NodeGrid node_grid_;
  std::optional<Connectivity> connectivity_;
  std::map<std::pair<SearchTarget::Kind, int>, SearchRecord> records_;
  std::vector<SearchTarget> targets_;
  std::vector<std::vector<Edge>> found_;  ///< By target.
  int rounds_ = 0;
  bool wary_ = false;  ///< See Connectivity.
};

}  // namespace rb::nav
