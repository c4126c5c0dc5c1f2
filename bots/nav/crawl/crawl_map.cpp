#include "bots/nav/crawl/crawl_map.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr float node_spacing = 1.9F;

/// The map without its timed hazards, and with only the doors that can be stood on. Those all obey
/// one switch that no body can touch, so that a MapState holds them open or shut.
Map without_timing(Map map, const std::vector<bool>& doors_with_floor) {
  std::vector<Door> doors;
  for (std::size_t i = 0; i < map.doors.size(); ++i) {
    if (doors_with_floor[i]) doors.push_back({.box = map.doors[i].box, .switch_index = 0});
    // One that never opens is a wall in every scene.
    if (map.doors[i].open_ticks == 0 && map.doors[i].switch_index < 0)
      doors.push_back(map.doors[i]);
  }
  map.doors = std::move(doors);
  map.switches.assign(1, {});
  std::erase_if(map.hazards, [](const Hazard& h) { return h.on_ticks < h.cycle.period; });
  return map;
}

bool at_ladder_or_switch(const Terrain& terrain, Vec2 feet) {
  return ladder_beside({.position = feet}, terrain) != nullptr || switch_at(terrain, feet);
}

std::vector<Node> place_nodes(const Terrain& terrain, const Floors& floors) {
  std::vector<Node> nodes;
  for (int i = 0; i < floors.size(); ++i) {
    const Floor& floor = floors[i];
    for (const Vec2& spot : floor.spots) {
      const bool end = &spot == &floor.spots.front() || &spot == &floor.spots.back();
      const float room =
          end ? 0 : std::min(spot.x - nodes.back().position.x, 2 * (floor.spots.back().x - spot.x));
      if (end || room >= node_spacing || at_ladder_or_switch(terrain, spot)) {
        nodes.push_back({spot, i, floor.mover});
      }
    }
  }
  return nodes;
}

}  // namespace

CrawlMap::CrawlMap(const Terrain& terrain, std::shared_ptr<const Floors> floors,
                   std::vector<Node> nodes)
    : terrain_(terrain),
      floors_(std::move(floors)),
      doors_with_floor_(terrain.map().doors.size()),
      detector_(terrain, find_item_spots(terrain, *floors_)),
      nodes_(nodes.empty() ? place_nodes(terrain, *floors_) : std::move(nodes)),
      first_node_(floors_->size() + 1, NodeId(nodes_.size())) {
  for (NodeId node = NodeId(nodes_.size()) - 1; node >= 0; --node) {
    first_node_[nodes_[node].floor] = node;
  }
  for (const Floor& floor : floors_->all()) {
    if (floor.door >= 0) doors_with_floor_[floor.door] = true;
  }
  Map simple = without_timing(map(), doors_with_floor_);
  if (!map().doors.empty() || simple.hazards != map().hazards) with_movers_.emplace(simple);
  if (simple.movers.empty()) return;
  simple.movers.clear();
  without_movers_.emplace(std::move(simple));
}

const Terrain& CrawlMap::terrain_of(Scene scene) const {
  if (scene.real) return terrain_;
  if (!scene.movers && without_movers_) return *without_movers_;
  return with_movers_ ? *with_movers_ : terrain_;
}

MapState CrawlMap::state_of(Scene scene, Tick tick) const {
  MapState map_state;
  map_state.tick = tick;
  // A switch that is touched in the far future keeps its doors open.
  if (!scene.real && !scene.shut_doors) map_state.touched[0] = -never;
  return map_state;
}

NodeId CrawlMap::nearest_node(int floor, float x) const {
  NodeId low = first_node_[floor];
  NodeId high = first_node_[floor + 1] - 1;
  while (low < high) {
    const NodeId middle = (low + high) / 2;
    if (2 * x < nodes_[middle].position.x + nodes_[middle + 1].position.x) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

bool CrawlMap::is_landmark(NodeId id) const {
  const Node& node = nodes_[id];
  return id == first_node_[node.floor] || id + 1 == first_node_[node.floor + 1] ||
         at_ladder_or_switch(terrain_, node.position);
}

std::optional<Trial> CrawlMap::begin(const Start& start) const {
  const Node& node = nodes_[start.node];
  const Floor& floor = (*floors_)[node.floor];
  const float x = node.position.x + start.offset;
  if (start.run != 0 &&
      (x - floor.clamp(x - start.run * floor.run_up())) * start.run < 0.99F * floor.run_up()) {
    return {};
  }
  const Vec2 spot = floor.nearest_spot(x);
  const Vec2 feet = Vec2{x, spot.y + skin} + floors_->shift(node.floor, start.tick);
  const Terrain& terrain = terrain_of(start.scene);
  const MapState map_state = state_of(start.scene, start.tick);
  Body body = body_at(feet, terrain, map_state);
  const bool falling =
      floor.door >= 0 && !start.scene.shut_doors && !start.scene.real && !body.grounded();
  if (!falling) {
    // Down a slope the ground lies lower than at the spot.
    if (!body.grounded()) body = body_at(feet + Vec2{0, std::abs(x - spot.x)}, terrain, map_state);
    if (floors_->under(body) != node.floor) return {};
  }
  if (std::abs(body.position.x - feet.x) > 0.01F || (falling && start.run != 0)) return {};
  body.velocity.x = start.run * tuning.run_speed;
  Trial trial{.sim_body = {body, start.tick}, .start_floor = node.floor};
  trial.sim_body.set_armed(true);
  if (node.mover >= 0) trial.triggers.add_mover(node.mover);
  return trial;
}

}  // namespace rb::nav
