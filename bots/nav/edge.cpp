#include "bots/nav/edge.h"

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

/// Kept clear before and after the passage of a door or hazard.
constexpr int gate_margin = 2;

int wait_for(const Blackout& blackout, Tick tick) {
  if (blackout.ticks >= blackout.period) return longest_wait_ticks;
  return std::max(blackout.ticks - Cycle{blackout.period}.at(tick - blackout.first), 0);
}

/// For something that lets a body pass during [begin, end) of each period.
int wait_for(const Gate& gate, const Cycle& cycle, int begin, int end, Tick tick) {
  if (end - begin >= cycle.period) return 0;
  const int passage = gate.last - gate.first + 2 * gate_margin;
  if (passage >= end - begin) return longest_wait_ticks;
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
    return int(std::clamp<Tick>(shuts + gate_margin - tick - gate.first, 0, longest_wait_ticks));
  return tick + gate.last <= shuts ? 0 : longest_wait_ticks;
}

}  // namespace

int walking_ticks(float tiles) {
  return int(std::lround(std::abs(tiles) * ticks_per_second / tuning.run_speed));
}

std::optional<int> wait_for(const Edge& edge, Tick tick, const MapState& touched, const Map& map) {
  for (int waited = 0; waited < longest_wait_ticks;) {
    int more = 0;
    for (const Blackout& blackout : edge.blackouts) {
      more = std::max(more, wait_for(blackout, tick + waited));
    }
    for (const Gate& gate : edge.gates) {
      more = std::max(more, wait_for(gate, tick + waited, touched, map));
    }
    if (more == 0) return waited;
    waited += more;
  }
  return {};
}

void add_blackouts(const std::vector<bool>& blocked, std::vector<Blackout>& blackouts) {
  const int period = int(blocked.size());
  if (std::find(blocked.begin(), blocked.end(), false) == blocked.end()) {
    blackouts.push_back({period, 0, period});
    return;
  }
  for (int first = 0; first < period; ++first) {
    if (!blocked[first] || blocked[(first + period - 1) % period]) continue;
    int ticks = 1;
    while (blocked[(first + ticks) % period]) ++ticks;
    blackouts.push_back({period, first, ticks});
  }
}

}  // namespace rb::nav
