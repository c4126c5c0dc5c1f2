// One deep search: finds where to start, steers toward the target, and tests the moves that result.
#pragma once

#include <vector>

#include "bots/nav/crawl/connectivity.h"
#include "bots/nav/crawl/worker.h"

namespace rb::nav {

/// Finds the nodes in an area without looking at them all.
class NodeGrid {
 public:
  explicit NodeGrid(const CrawlMap& crawl_map);

  /// At least those in the box.
  std::vector<NodeId> within(const Box& box) const;

 private:
  int column_of(float x) const;
  int row_of(float y) const;

  int columns_;
  int rows_;
  std::vector<std::vector<NodeId>> cells_;
};

/// The last search for a target, kept so that it is not repeated while nothing has changed.
struct SearchRecord {
  Box area;  ///< In which it looked for starts.
  SearchTarget::Priority priority = SearchTarget::Priority::ledge;
  std::uint64_t starts = 0;  ///< A hash of them.
};

struct SearchContext {
  const CrawlMap& crawl_map;
  const Connectivity& connectivity;
  const NodeGrid& node_grid;
};

/// The edges that get to the target, and those to any new floor that it came upon.
std::vector<Edge> search_for(const SearchTarget& target, const SearchContext& context,
                             SearchRecord& record, Worker& worker);

}  // namespace rb::nav
