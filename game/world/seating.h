// Who is in the match, on which team, and when they come to life.
#pragma once

#include <array>

#include "engine/core/random.h"
#include "game/world/kill_credit.h"
#include "game/world/teams.h"
#include "game/world/world.h"

namespace rb {

class Seating {
 public:
  explicit Seating(std::uint64_t seed) : random_(seed) {}

  void apply(const TickContext& context, const Command& command, KillCredit& credit);
  /// Evens out the teams, and brings back the dead who have waited long enough.
  void tick(const TickContext& context, KillCredit& credit);
  /// Gives everybody who plays a clean score and a new life.
  void restart(const TickContext& context, KillCredit& credit);

  /// Gives everybody who plays a new life.
  void respawn_all(const TickContext& context, KillCredit& credit);

 private:
  void join(const TickContext& context, const Command& command);
  void play(const TickContext& context, Seat seat, Team team, bool balancing, KillCredit& credit);
  void spawn(const TickContext& context, Seat seat);

  Random random_;
  Teams teams_;
  std::array<std::optional<Vec2>, max_seats> places_;
};

}  // namespace rb
