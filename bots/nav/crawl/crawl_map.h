// A map laid out for crawling: its floors, the nodes that trials start from, and the simplified
// terrains that they run in.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/nav/edge.h"
#include "bots/nav/trial.h"

namespace rb::nav {

/// Which machines a trial runs among. Most trials run with none: no movers, no timed hazards and
/// every door open. Their paths then hold at any time, and comparing a path with each machine's
/// cycle says exactly when the move works.
struct Scene {
  bool movers = false;
  bool shut_doors = false;  ///< Doors that can be stood on are shut.
  bool real = false;        ///< Every machine runs as in a match, whatever the other two say.

  friend bool operator==(Scene, Scene) = default;
};

/// How a trial starts.
struct Start {
  NodeId node = no_node;
  int run = 0;
  Tick tick = 0;
  float offset = 0;  ///< Right of the node.
  Scene scene;
};

class CrawlMap {
 public:
  /// With no `nodes`, they are put at the ends of each floor, at its ladders and switches, and on
  /// every other tile.
  CrawlMap(const Terrain& terrain, std::shared_ptr<const Floors> floors,
           std::vector<Node> nodes = {});

  const Terrain& terrain() const { return terrain_; }
  const Map& map() const { return terrain_.map(); }
  const Floors& floors() const { return *floors_; }
  const std::shared_ptr<const Floors>& shared_floors() const { return floors_; }
  const TriggerDetector& detector() const { return detector_; }
  Simulator simulator(Scene scene) const { return {terrain_of(scene), state_of(scene, 0)}; }
  bool can_stand_on_door(int door) const { return doors_with_floor_[door]; }

  /// Sorted by floor and then from left to right.
  const std::vector<Node>& nodes() const { return nodes_; }
  NodeId first_node(int floor) const { return first_node_[floor]; }
  NodeId nearest_node(int floor, float x) const;
  /// Whether it is at an end of its floor, a ladder or a switch. Such a node stays in the graph
  /// even if no move starts or ends there.
  bool is_landmark(NodeId id) const;

  /// A trial about to begin, or nothing when a body cannot be there like that. On a door that the
  /// scene has open, the body begins to fall.
  std::optional<Trial> begin(const Start& start) const;

 private:
  const Terrain& terrain_of(Scene scene) const;
  MapState state_of(Scene scene, Tick tick) const;

  const Terrain& terrain_;
  std::shared_ptr<const Floors> floors_;
  std::vector<bool> doors_with_floor_;
  /// Each is empty when it would be the same as the next; after the last comes `terrain_`.
  std::optional<Terrain> without_movers_;
  std::optional<Terrain> with_movers_;
  TriggerDetector detector_;
  std::vector<Node> nodes_;
  std::vector<NodeId> first_node_;
};

}  // namespace rb::nav
