// Which points of a graph see and flank which, and how long it takes to get between them.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "bots/nav/graph.h"
#include "bots/tactics/travel_costs.h"

namespace rb::tactics {

using nav::no_node;
using nav::NodeId;

/// A point with a clear line to another.
struct SightLine {
  NodeId node = no_node;
  /// From above, or from the side that has fewer watchers and so is not the one being faced.
  bool flanks = false;
};

struct TravelTime {
  NodeId node = no_node;
  float seconds = 0;
};

/// Each point has a row of bounded length, so the tables grow linearly with the map. `prepare`
/// fills them a few rows at a time, and a row that is wanted earlier is filled on the spot: no tick
/// waits for the whole, and no answer depends on when it is asked. One thread at a time.
class TacticalMap {
 public:
  static constexpr Vec2 sight_range{28, 17};
  static constexpr float travel_range_seconds = 6;
  static constexpr int most_reached = 256;

  TacticalMap(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const nav::Graph> graph);

  /// Fills up to `rows` more. Returns whether the tables are complete.
  bool prepare(int rows);

  const std::shared_ptr<const Terrain>& terrain() const { return terrain_; }
  const std::shared_ptr<const nav::Graph>& graph() const { return graph_; }
  const TravelGrid& grid() const { return grid_; }
  int size() const { return int(points_.size()); }
  Vec2 position(NodeId node) const { return points_[node].feet; }
  /// Whether a body can stay there: not on a mover or pad, nor in the way of a door or hazard.
  bool restful(NodeId node) const { return points_[node].restful; }

  /// Ascending by node; a point watches itself.
  std::span<const SightLine> sight_lines(NodeId node) const;
  /// Null when `from` has no clear line to `node`.
  const SightLine* sight_line(NodeId node, NodeId from) const;
  /// From 0 to 1, by how many points flank this one.
  float exposure(NodeId node) const;

  /// The points soonest reached from this one, ascending by node.
  std::span<const TravelTime> travel_times(NodeId from) const;
  /// Along the graph. Beyond the table's range it is a guess, and longer than any time in the row.
  float seconds(NodeId from, NodeId to) const;

  /// The costs of swinging to an item, which all bots share, since most of their trips are to one.
  /// Null when the map is too large, or has too many items, to keep them all.
  TravelCosts* costs_to_item(Vec2 item) const;

 private:
  struct Point {
    Vec2 feet;
    bool restful = false;
  };
  struct Row {
    std::vector<SightLine> sight_lines;
    std::vector<TravelTime> travel_times;
    float exposure = 0;
    float horizon = 0;
  };

  int cell_of(int column, int row) const;
  void fill_sight(NodeId node) const;
  void fill_travel(NodeId from) const;

  std::shared_ptr<const Terrain> terrain_;
  std::shared_ptr<const nav::Graph> graph_;
  TravelGrid grid_;
  std::vector<Point> points_;
  int columns_;
  int cell_rows_;
  std::vector<std::vector<NodeId>> cells_;  ///< The points in each box of sight_range.
  mutable std::vector<Row> rows_;
  mutable std::vector<int> best_ticks_;  ///< Scratch for fill_travel.
  mutable std::map<TravelGrid::Cell, TravelCosts> item_costs_;
  int prepared_ = 0;
};

}  // namespace rb::tactics
