// Where movers, doors and hazards are at a tick.
#pragma once

#include <array>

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

Box mover_box(const Mover& mover, Tick tick);

/// Whether the door is open `ahead` ticks after the moment, if no switch is touched meanwhile.
bool is_open(const Door& door, const MapState& map_state, int ahead = 0);
bool is_on(const Hazard& hazard, Tick tick);

/// Ticks until it next changes, for warnings; empty when no change is coming.
std::optional<int> ticks_to_change(const Door& door, const MapState& map_state);
std::optional<int> ticks_to_change(const Hazard& hazard, Tick tick);

/// Records, at `map_state.tick`, every switch that `box` overlaps.
void touch_switches(const Map& map, const Box& box, MapState& map_state);

}  // namespace rb
