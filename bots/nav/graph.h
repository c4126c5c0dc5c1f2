// The navigation graph that a crawl builds. It is immutable, and shared by all bots.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bots/nav/edge.h"
#include "bots/nav/floors.h"
#include "bots/nav/item_spots.h"
#include "bots/nav/reachability.h"

namespace rb::nav {

class Graph {
 public:
  /// `nodes` are sorted by floor and then from left to right, and every floor has one. `moves` are
  /// all the edges but the walks between neighbours, which are added here.
  Graph(const Terrain& terrain, std::shared_ptr<const Floors> floors, std::vector<Node> nodes,
        std::vector<Edge> moves);
  /// The same graph with more moves.
  Graph with(const Terrain& terrain, std::span<const Edge> more) const;

  std::span<const Node> nodes() const { return nodes_; }
  /// Sorted by `from`; an EdgeId is a position in here.
  std::span<const Edge> edges() const { return edges_; }
  std::span<const Edge> edges_from(NodeId node) const {
    return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
  }
  const Floors& floors() const { return *floors_; }

  /// The node nearest to a body with its feet here, on the floor that it stands on or is above.
  /// With no floor below, the nearest of any; no_node only when the graph is empty.
  NodeId locate(Vec2 feet) const;
  /// The floor's nodes on either side of `x`; the same one twice beyond its ends.
  std::pair<NodeId, NodeId> nodes_around(int floor, float x) const;
  NodeId nearest_node(int floor, float x) const;

  const ItemSpot& item_spot(int pickup) const { return item_spots_[pickup]; }
  /// Where a bot stands to take the item, or starts the move that passes through it; no_node when
  /// nothing reaches it. Items are numbered as in item_spots.h.
  NodeId pickup_node(int pickup) const { return pickup_nodes_[pickup]; }
  /// Whether some route leads there, given time and, `with_rockets`, a rocket launcher.
  bool connects(NodeId from, NodeId to, bool with_rockets = false) const;

  /// The switch that standing at the node touches, or -1.
  int switch_at(NodeId node) const { return switches_[node]; }

 private:
  void find_pickup_nodes();

  std::shared_ptr<const Floors> floors_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> first_edge_;
  std::vector<int> first_node_;  ///< By floor.
  std::vector<int> switches_;
  std::vector<ItemSpot> item_spots_;
  std::vector<NodeId> pickup_nodes_;
  Reachability on_foot_;
  Reachability with_rockets_;
};

/// Whether the edge is a plain walk to the next node of a floor.
inline bool is_stride(const Edge& edge) { return edge.program.empty(); }

/// The floors under the map's spawns, and then under its other items.
std::vector<int> item_floors(const Map& map, const Floors& floors);

}  // namespace rb::nav
