#include "bots/nav/edge.h"

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr int longest_wait = to_ticks(150);
/// Kept clear before and after the passage of a door or hazard.
constexpr int gate_margin = 2;

/// Between two tries that worked it is taken to work; after a lone one, only just after.
int wait_for(const Window& window, Tick tick) {
  if (window.period == 0) return 0;
  const int slots = int(window.open.size());
  const int at = Cycle{window.period}.at(tick);
  const int slot = at / window.stride;
  if (window.open[slot] && (at % window.stride <= 1 || window.open[(slot + 1) % slots])) return 0;
  for (int next = slot + 1; next <= slot + slots; ++next) {
    if (window.open[next % slots]) {
      return next % slots * window.stride + next / slots * window.period - at;
    }
  }
  return longest_wait;
}

/// For something that lets a body pass during [begin, end) of each period.
int wait_for(const Gate& gate, const Cycle& cycle, int begin, int end, Tick tick) {
  if (end - begin >= cycle.period) return 0;
  const int passage = gate.last - gate.first + 2 * gate_margin;
  if (passage >= end - begin) return longest_wait;
  const int at = cycle.at(tick + gate.first - gate_margin);
  if (at >= begin && at + passage < end) return 0;
  return (at < begin ? begin : begin + cycle.period) - at;
}

int wait_for(const Gate& gate, Tick tick, const MapState& touched, const Map& map) {
  if (!gate.is_door) {
    const Hazard& hazard = map.hazards[gate.index];
    return wait_for(gate, hazard.cycle, hazard.on_ticks, hazard.cycle.period, tick);
  }
  const Door& door = map.doors[gate.index];
  if (door.switch_index < 0) {
    return gate.shut ? wait_for(gate, door.cycle, door.open_ticks, door.cycle.period, tick)
                     : wait_for(gate, door.cycle, 0, door.open_ticks, tick);
  }
  const Tick shuts = touched.touched[door.switch_index] + door.open_ticks;
  if (gate.shut)
    return int(std::clamp<Tick>(shuts + gate_margin - tick - gate.first, 0, longest_wait));
  return tick + gate.last <= shuts ? 0 : longest_wait;
}

}  // namespace

int walking_ticks(float tiles) {
  return int(std::lround(std::abs(tiles) * ticks_per_second / tuning.run_speed));
}

std::optional<int> wait_for(const Edge& edge, Tick tick, const MapState& touched, const Map& map) {
  for (int waited = 0; waited < longest_wait;) {
    int more = wait_for(edge.window, tick + waited);
    for (const Gate& gate : edge.gates) {
      more = std::max(more, wait_for(gate, tick + waited, touched, map));
    }
    if (more == 0) return waited;
    waited += more;
  }
  return {};
}

}  // namespace rb::nav
