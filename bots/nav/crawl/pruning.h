// Drops the moves that other moves and walking make pointless, and then the unused nodes.
#pragma once

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/graph.h"

namespace rb::nav {

/// The moves kept so far, between a CrawlMap's nodes.
class EdgePruner {
 public:
  explicit EdgePruner(const CrawlMap& crawl_map);

  /// Keeps those that beat what is kept already, taking the surest and quickest first.
  void offer(std::vector<Edge> edges);
  void keep(Edge edge);
  /// Whether moves that work at any time get there in about `ticks`.
  bool serves(NodeId from, NodeId to, float ticks);

  const std::vector<Edge>& edges() const { return edges_; }
  /// With nodes only where a move starts or ends, at landmarks, and every few tiles for cover.
  Graph graph() const;

 private:
  struct Link {
    NodeId to;
    float ticks;
    int grade;                ///< 0 for one that any bot would take.
    std::uint64_t condition;  ///< 0 for none.
  };

  bool beaten(NodeId from, const Link& link);

  const CrawlMap& crawl_map_;
  std::vector<Edge> edges_;
  std::vector<std::vector<Link>> links_;
  std::vector<float> best_;
  std::vector<NodeId> visited_;
};

}  // namespace rb::nav
