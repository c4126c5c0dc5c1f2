// A map laid out for crawling: its floors, the nodes that trials start from, and what to notice.
#pragma once

#include <memory>
#include <vector>

#include "bots/nav/edge.h"
#include "bots/nav/trial.h"

namespace rb::nav {

/// How a trial starts.
struct Start {
  NodeId node = no_node;
  int run = 0;
  Tick tick = 0;
  float offset = 0;  ///< Right of the node.
};

/// How the doors stand while trials run.
enum class Doors : bool { open, shut };

class CrawlMap {
 public:
  /// With no `nodes`, they are put at the ends of each floor, at its ladders, switches and
  /// items, and every other tile.
  CrawlMap(const Terrain& terrain, std::shared_ptr<const Floors> floors,
           std::vector<Node> nodes = {}, Doors doors = Doors::open);

  const Terrain& terrain() const { return terrain_; }
  /// The terrain without its hazards, and with its doors held still. Trials run here, and an edge
  /// then records when it is at each, which says exactly when it works.
  const Terrain& trial_terrain() const { return trial_terrain_; }
  Doors doors() const { return doors_; }
  const Floors& floors() const { return *floors_; }
  const std::shared_ptr<const Floors>& shared_floors() const { return floors_; }
  const TriggerDetector& detector() const { return detector_; }

  /// Sorted by floor and then from left to right.
  const std::vector<Node>& nodes() const { return nodes_; }
  NodeId first_node(int floor) const { return first_node_[floor]; }
  NodeId nearest_node(int floor, float x) const;
  /// Whether the node stays a node even if no move starts or ends there.
  bool is_landmark(NodeId id) const;

  /// A trial about to begin, or nothing when a body cannot be there like that.
  std::optional<Trial> begin(const Start& start) const;

 private:
  const Terrain& terrain_;
  Doors doors_;
  Terrain trial_terrain_;
  std::shared_ptr<const Floors> floors_;
  TriggerDetector detector_;
  std::vector<Node> nodes_;
  std::vector<NodeId> first_node_;
};

}  // namespace rb::nav
