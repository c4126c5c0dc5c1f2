// The part of a map's graph that needs no hook and no weapon, with flow fields over it.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bots/nav/graph.h"

namespace rb::crowd {

/// One of the graph's nodes that walkers use, numbered from 0.
using Place = int;
inline constexpr Place no_place = -1;

/// The way to one place from every other. All walkers who are going there share it.
struct FlowField {
  static constexpr int unreachable = 0xFFFF;

  std::vector<std::uint16_t> ticks;  ///< By place, at a sprint.
  /// By place: the first edge on the way that is more than a step along the floor, or no_edge.
  std::vector<nav::EdgeId> next_move;

  bool leads_from(Place place) const { return place != no_place && ticks[place] != unreachable; }
};

class WalkGraph {
 public:
  /// On a larger map the crowd keeps to the floors nearest the first spawn, where it can be found.
  static constexpr int most_places = 1200;

  WalkGraph(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const nav::Graph> graph);

  const Terrain& terrain() const { return *terrain_; }
  const nav::Graph& graph() const { return *graph_; }
  int size() const { return int(nodes_.size()); }
  const nav::Node& node(Place place) const { return graph_->nodes()[nodes_[place]]; }
  Vec2 position(Place place) const { return node(place).position; }

  /// The place nearest to `x` on the floor, or no_place when walkers do not use that floor.
  Place on_floor(int floor, float x) const;
  /// The same for the floor at or below the feet.
  Place below(Vec2 feet) const { return on_floor(graph_->floors().below(feet), feet.x); }

  /// A region is a set of places that all lead to each other. This lists those in the place's
  /// region where a walker can stay. It may be empty.
  std::span<const Place> region_of(Place place) const { return regions_[region_[place]]; }
  /// The places of every region that is large enough for a crowd, and that players can get to.
  std::span<const Place> homes() const { return homes_; }

  /// It is worked out when first asked for.
  const FlowField& field_to(Place goal) const;

 private:
  struct Link {
    Place place = no_place;  ///< At its other end.
    nav::EdgeId edge = nav::no_edge;
    int ticks = 0;
  };

  void choose_places();
  void link_places();
  void find_regions();
  void find_homes();

  std::shared_ptr<const Terrain> terrain_;
  std::shared_ptr<const nav::Graph> graph_;
  std::vector<nav::NodeId> nodes_;  ///< By place.
  std::vector<Place> places_;       ///< By node.
  std::vector<std::vector<Link>> exits_;
  std::vector<std::vector<Link>> entries_;
  std::vector<int> region_;  ///< By place.
  std::vector<std::vector<Place>> regions_;
  std::vector<Place> homes_;
  mutable std::vector<FlowField> fields_;  ///< By goal.
};

}  // namespace rb::crowd
