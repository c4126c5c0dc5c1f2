#include "game/map/machinery.h"

#include "engine/collision/shape.h"

namespace rb {
namespace {

/// For something that is active for the first `active` ticks of each period.
std::optional<int> ticks_to_change(const Cycle& cycle, int active, Tick tick) {
  if (active <= 0 || active >= cycle.period) return {};
  const int at = cycle.at(tick);
  return (at < active ? active : cycle.period) - at;
}

}  // namespace

Box mover_box(const Mover& mover, Tick tick) {
  const int at = mover.cycle.at(tick);
  const float out = float(2 * std::min(at, mover.cycle.period - at)) / float(mover.cycle.period);
  return mover.box.moved(on_grid(mover.travel * out));
}

bool is_open(const Door& door, const MapState& map_state, int ahead) {
  const Tick tick = map_state.tick + ahead;
  if (door.switch_index < 0) return door.cycle.at(tick) < door.open_ticks;
  return tick - map_state.touched[door.switch_index] <= door.open_ticks;
}

bool is_on(const Hazard& hazard, Tick tick) { return hazard.cycle.at(tick) < hazard.on_ticks; }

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
    for (const Box& plate : map.switches[i].boxes) {
      if (overlap(box, plate)) map_state.touched[i] = map_state.tick;
    }
  }
}

}  // namespace rb
