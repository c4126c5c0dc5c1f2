#include "game/world/lag_compensation.h"

namespace rb {

void LagCompensation::record(const WorldState& state) {
  newest_ = (newest_ + 1) % depth;
  recorded_ = std::min(recorded_ + 1, depth);
  for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
    const Player& player = state.players[seat];
    history_[newest_][seat] = {player.body.position, player.alive ? player.life : -1,
                               player.body.mover};
  }
}

std::span<const Target> LagCompensation::seen_by(const TickContext& context, Seat seat) {
  const Player& viewer = context.player(seat);
  const int furthest = std::clamp(context.rules.rewind_ticks, 0, recorded_ - 1);
  const int back = std::min<int>(viewer.input.rewind, furthest);
  const auto& then = history_[(newest_ + depth - back) % depth];
  seen_.clear();
  for (Seat other = 0; other < context.seats(); ++other) {
    const Player& player = context.player(other);
    if (other != seat && player.alive && then[other].life == player.life &&
        context.can_touch(viewer.team, player.team)) {
      const PastPosition& seen = then[other];
      seen_.push_back({other, seen.position + carried(context.terrain.map(), seen.mover,
                                                      context.now - 1 - back, context.now - 1)});
    }
  }
  return seen_;
}

}  // namespace rb
