// Remembers where everybody stood lately. A client sees the others a little in the past, so its
// instant shots and its hook are tested against those positions.
#pragma once

#include <array>
#include <span>

#include "game/simulation/tick.h"
#include "game/world/tick_context.h"

namespace rb {

/// How far a mover (or -1 for none) takes its rider between two ticks. A client draws movers at its
/// predicted tick but other players in the past, so it shifts riders by this to keep them on top.
inline Vec2 carried(const Map& map, int mover, Tick from, Tick to) {
  return mover < 0 ? Vec2{}
                   : mover_box(map.movers[mover], to).min - mover_box(map.movers[mover], from).min;
}

class LagCompensation {
 public:
  /// Call once a tick, before anybody moves.
  void record(const WorldState& state);

  /// The players and walkers that the seat can hit, at the tick that its input says it was looking
  /// at. One who has died since is left out. The result lasts until the next call.
  std::span<const Target> seen_by(const TickContext& context, Seat seat);

 private:
  struct PastPosition {
    Vec2 position;
    int life = -1;  ///< -1 for nobody alive.
    int mover = -1;
  };
  static constexpr int depth = Rules::max_rewind_ticks + walker_delay_ticks + 1;

  void add_walkers(const TickContext& context, int back);

  std::array<std::array<PastPosition, max_seats>, depth> history_;
  std::array<std::vector<PastPosition>, depth> walker_history_;
  int newest_ = 0;
  int recorded_ = 0;
  TargetList seen_;
};

}  // namespace rb
