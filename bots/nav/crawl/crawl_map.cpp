#include "bots/nav/crawl/crawl_map.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr float node_spacing = 1.9F;

Map with_gates_held(Map map, Doors doors) {
  if (doors == Doors::shut) {
    for (Door& door : map.doors) door = {door.box};
  }
  std::erase_if(map.doors, [](const Door& door) { return door.open_ticks > 0; });
  std::erase_if(map.hazards, [](const Hazard& h) { return h.on_ticks < h.cycle.period; });
  return map;
}

bool has_fixture(const Terrain& terrain, Vec2 feet) {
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
      if (end || room >= node_spacing || has_fixture(terrain, spot)) {
        nodes.push_back({spot, i, floor.mover});
      }
    }
  }
  return nodes;
}

}  // namespace

CrawlMap::CrawlMap(const Terrain& terrain, std::shared_ptr<const Floors> floors,
                   std::vector<Node> nodes, Doors doors)
    : terrain_(terrain),
      doors_(doors),
      trial_terrain_(with_gates_held(terrain.map(), doors)),
      floors_(std::move(floors)),
      detector_(terrain, find_item_spots(terrain, *floors_)),
      nodes_(nodes.empty() ? place_nodes(terrain, *floors_) : std::move(nodes)) {
  for (int floor = 0; floor <= floors_->size(); ++floor) {
    const auto first = std::ranges::lower_bound(nodes_, floor, {}, &Node::floor);
    first_node_.push_back(NodeId(first - nodes_.begin()));
  }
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
         has_fixture(terrain_, node.position);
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
  MapState map_state;
  map_state.tick = start.tick;
  Body body = body_at(feet, trial_terrain_, map_state);
  // Down a slope the ground lies lower than at the spot.
  if (!body.grounded())
    body = body_at(feet + Vec2{0, std::abs(x - spot.x)}, trial_terrain_, map_state);
  if (floors_->under(body) != node.floor || std::abs(body.position.x - feet.x) > 0.01F) return {};
  body.velocity.x = start.run * tuning.run_speed;
  Trial trial{.sim_body = {body, start.tick}, .start_floor = node.floor};
  trial.sim_body.set_armed(true);
  if (node.mover >= 0) trial.triggers.add_mover(node.mover);
  return trial;
}

}  // namespace rb::nav
