// Who is in the match, on which team, and when they come to life.
#pragma once

#include <array>

#include "engine/core/random.h"
#include "game/world/ledger.h"
#include "game/world/teams.h"
#include "game/world/world.h"

namespace rb {

class Seating {
 public:
  explicit Seating(std::uint64_t seed) : random_(seed) {}

  void apply(const Stage& stage, const Command& command, Ledger& ledger);
  /// Evens out the teams, and brings back the dead who have waited long enough.
  void tick(const Stage& stage, Ledger& ledger);
  /// Gives everybody who plays a clean score and a new life.
  void restart(const Stage& stage, Ledger& ledger);

 private:
  void join(const Stage& stage, const Command& command);
  void play(const Stage& stage, Seat seat, Team team, bool balancing, Ledger& ledger);
  void spawn(const Stage& stage, Seat seat);

  Random random_;
  Teams teams_;
  std::array<std::optional<Vec2>, max_seats> places_;
};

}  // namespace rb
