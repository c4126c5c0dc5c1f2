#include "game/map/machinery.h"

namespace rb {
namespace {

/// For something that is active for the first `active` ticks of each period.
std::optional<int> ticks_to_change(const Cycle& cycle, int active, Tick tick) {
  if (active <= 0 || active >= cycle.period) return {};
  const int at = cycle.at(tick);
  return (at < active ? active : cycle.period) - at;
}

}  // namespace

std::vector<Vec2> mover_track(const Mover& mover) {
  if (mover.path.empty()) return {{}, mover.travel};
  std::vector<Vec2> track = mover.path.corners();
  if (mover.path.closed()) track.push_back(mover.path.corners().front());
  return track;
}

Box mover_bounds(const Mover& mover) {
  Box bounds = enclosing(mover.box, mover.box.moved(mover.travel));
  for (const Vec2 corner : mover.path.corners()) {
    bounds = enclosing(bounds, mover.box.moved(corner));
  }
  return bounds;
}

float mover_lap_length(const Mover& mover) {
  return mover.path.empty() ? 2 * length(mover.travel) : float(mover.path.lap_length());
}

bool is_open(const Door& door, const MapState& map_state, int ahead) {
  const Tick tick = map_state.tick + ahead;
  if (door.switch_index < 0) return door.cycle.at(tick) < door.open_ticks;
  return tick - map_state.touched[door.switch_index] <= door.open_ticks;
}

bool is_on(const Hazard& hazard, Tick tick) { return hazard.cycle.at(tick) < hazard.on_ticks; }

bool touches(const Hazard& hazard, const Box& box) {
  if (!overlap(box, hazard.box)) return false;
  const std::vector<Vec2>& outline = hazard.outline;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
    // If the box's corner that is farthest to the inner side of this edge is outside, all of it is.
    const Vec2 deepest{edge.y > 0 ? box.min.x : box.max.x, edge.x > 0 ? box.max.y : box.min.y};
    if (cross(edge, deepest - outline[i]) <= 0) return false;
  }
  return true;
}

const Teleporter* teleporter_between(const Map& map, Vec2 from, Vec2 to) {
  // Feet are within this of a teleporter that the body touches.
  constexpr float body_reach = 1.6F;
  // A shorter move is a walk, wherever it is made.
  constexpr float shortest_jump = 1;
  const Teleporter* taken = nullptr;
  float shortest = distance(from, to) - shortest_jump;
  for (const Teleporter& teleporter : map.teleporters) {
    const float to_entrance = distance(from, teleporter.box.grown(body_reach).nearest(from));
    const float way = to_entrance + distance(teleporter.exit, to);
    if (way < shortest) {
      shortest = way;
      taken = &teleporter;
    }
  }
  return taken;
}

std::optional<int> ticks_to_change(const Door& door, const MapState& map_state) {
  if (door.switch_index < 0) return ticks_to_change(door.cycle, door.open_ticks, map_state.tick);
  if (!is_open(door, map_state)) return {};
  return int(map_state.touched[door.switch_index] + door.open_ticks + 1 - map_state.tick);
}

std::optional<int> ticks_to_change(const Hazard& hazard, Tick tick) {
  return ticks_to_change(hazard.cycle, hazard.on_ticks, tick);
}

void touch_switches(const Map& map, const Box& box, MapState& map_state) {
  for (std::size_t i = 0; i < map.switches.size(); ++i) {
    for (const Box& switch_box : map.switches[i].boxes) {
      if (overlap(box, switch_box)) map_state.touched[i] = map_state.tick;
    }
  }
}

}  // namespace rb
