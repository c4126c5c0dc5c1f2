// Remembers where everybody stood lately. A client sees the others a little in the past, so its
// shots and its hook are tested against those positions.
#pragma once

#include <algorithm>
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

/// How many ticks back the player's hook and instant weapons are judged.
inline int rewind_of(const Rules& rules, const Player& player) {
  return std::clamp<int>(rules.rewind_ticks, 0, player.input.rewind);
}

/// The same for its projectiles. With 0 they hit players where those are now.
inline int rewind_of_projectiles(const Rules& rules, const Player& player) {
  return rules.rewind_projectiles ? rewind_of(rules, player) : 0;
}

class LagCompensation {
 public:
  /// What becomes of a player who has died since. A projectile still explodes on it, as its owner
  /// was shown, though that hurts it no more.
  enum class Dead : bool { left_out, included };

  /// Call once a tick, before anybody moves.
  void record(const WorldState& state);

  /// The players and walkers that the seat can hit, at the tick that its input says it was looking
  /// at. The result lasts until the next call.
  std::span<const Target> seen_by(const TickContext& context, Seat seat,
                                  Dead dead = Dead::left_out);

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
