// The edges that a crawl has kept so far, and the graphs that are made of them.
#pragma once

#include <span>
#include <vector>

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/graph.h"

namespace rb::nav {

/// What an edge is worth in ticks, with something added for damage and for being easy to miss.
float edge_cost(const Edge& edge);

class EdgeStore {
 public:
  explicit EdgeStore(const CrawlMap& crawl_map);

  void add(std::vector<Edge> edges);
  std::span<const Edge> edges() const { return edges_; }

  /// Sets `costs[i]` to the cost of the best route from `from` to `targets[i]`, or to infinity if
  /// that is over `limit`. Only walks and edges that any bot can take at any time count. `scratch`
  /// is Worker::node_costs.
  void route_costs(NodeId from, std::span<const NodeId> targets, float limit,
                   std::vector<float>& scratch, std::span<float> costs) const;

  /// A graph has nodes only where a move starts or ends, at landmarks, and every few tiles.
  Graph partial_graph() const;
  /// This gives the edges away.
  Graph final_graph();

 private:
  struct Link {
    NodeId to;
    float cost;
  };

  Graph graph_of(std::vector<Edge> moves) const;

  const CrawlMap& crawl_map_;
  std::vector<Edge> edges_;
  std::vector<std::vector<Link>> links_;  ///< By node: what `route_costs` may use.
};

}  // namespace rb::nav
