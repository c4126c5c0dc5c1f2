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
  std::vector<PastPosition>& walkers = walker_history_[newest_];
  walkers.clear();
  for (const Walker& walker : state.walkers) {
    walkers.push_back({walker.body.position, walker.kind == WalkerKind::none ? -1 : 0});
  }
}

void LagCompensation::add_walkers(const TickContext& context, int back) {
  const int ticks = back == 0 ? 0 : std::min(back + walker_delay_ticks, recorded_ - 1);
  const std::vector<PastPosition>& then = walker_history_[(newest_ + depth - ticks) % depth];
  for (int index = 0; index < int(then.size()); ++index) {
    const Walker* walker = context.state.walker(walker_id(index));
    if (walker == nullptr || then[index].life < 0) continue;
    seen_.push_back({walker_id(index), then[index].position, walker->kind == WalkerKind::civilian});
  }
}

std::span<const Target> LagCompensation::seen_by(const TickContext& context, Seat seat, Dead dead) {
  const Player& viewer = context.player(seat);
  const int back =
      std::min({rewind_of(context.rules, viewer), recorded_ - 1, Rules::max_rewind_ticks});
  const auto& then = history_[(newest_ + depth - back) % depth];
  seen_.clear();
  for (Seat other = 0; other < context.seats(); ++other) {
    const Player& player = context.player(other);
    if (other != seat && (player.alive || (dead == Dead::included && player.present)) &&
        then[other].life == player.life && context.can_touch(viewer.team, player.team)) {
      const PastPosition& seen = then[other];
      seen_.push_back({other, seen.position + carried(context.terrain.map(), seen.mover,
                                                      context.now - 1 - back, context.now - 1)});
    }
  }
  add_walkers(context, back);
  return seen_;
}

}  // namespace rb
