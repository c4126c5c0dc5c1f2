// Where movers, doors and hazards are at a tick, and where teleporters lead.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "engine/collision/shape.h"
#include "game/map/map.h"

namespace rb {

/// Everything about time that a map's moving parts depend on.
struct MapState {
  Tick tick = 0;
  /// The last tick at which a body stood on each switch.
  std::array<Tick, max_switches> touched = untouched();

  static constexpr std::array<Tick, max_switches> untouched() {
    std::array<Tick, max_switches> ticks{};
    ticks.fill(never);
    return ticks;
  }
  friend bool operator==(const MapState&, const MapState&) = default;
};

/// It is inline because bots that look ahead ask for it millions of times a second.
inline Box mover_box(const Mover& mover, Tick tick) {
  const int at = mover.cycle.at(tick);
  if (!mover.path.empty()) [[unlikely]] {
    return mover.box.moved(on_grid(mover.path.offset_at(at, mover.cycle.period)));
  }
  const float out = float(2 * std::min(at, mover.cycle.period - at)) / float(mover.cycle.period);
  return mover.box.moved(on_grid(mover.travel * out));
}

/// The line along which it moves, as offsets from its `box`: two points or more, from 0, 0. The
/// track of a closed path ends at 0, 0 too.
std::vector<Vec2> mover_track(const Mover& mover);
/// The box around everywhere that it goes.
Box mover_bounds(const Mover& mover);
/// The distance that it covers in one period, in tiles.
float mover_lap_length(const Mover& mover);

/// Whether the door is open `ahead` ticks after `map_state.tick`, if no switch is touched
/// meanwhile.
bool is_open(const Door& door, const MapState& map_state, int ahead = 0);
bool is_on(const Hazard& hazard, Tick tick);
/// Whether the box overlaps the part of the hazard that kills, on or not.
bool touches(const Hazard& hazard, const Box& box);

/// For two positions of one body's feet, a few ticks apart: the teleporter that it took between
/// them, or null. It is the one that makes the shortest way, if that is shorter than the straight
/// line. Code that has just stepped the body asks `Body::teleported` instead.
const Teleporter* teleporter_between(const Map& map, Vec2 from, Vec2 to);

/// Ticks until it next changes, for warnings; empty when no change is coming.
std::optional<int> ticks_to_change(const Door& door, const MapState& map_state);
std::optional<int> ticks_to_change(const Hazard& hazard, Tick tick);

/// Records, at `map_state.tick`, every switch that `box` overlaps.
void touch_switches(const Map& map, const Box& box, MapState& map_state);

}  // namespace rb
