#include "game/world/teams.h"

#include "game/world/flags.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

/// How many more play for red than for blue.
int red_surplus(const WorldState& state) {
  int surplus = 0;
  for (const Player& player : state.players) {
    surplus += int(player.team == Team::red) - int(player.team == Team::blue);
  }
  return surplus;
}

}  // namespace

void Teams::enlist(const Stage& stage, Seat seat, Team wanted) {
  Team& team = stage.player(seat).team;
  team = Team::none;
  if (!has_teams(stage.rules.mode)) return;
  const int surplus = red_surplus(stage.state);
  const auto [red, blue] = stage.state.team_scores;
  const Team weaker = (surplus != 0 ? surplus > 0 : red > blue) ? Team::blue : Team::red;
  team = wanted == Team::none ? weaker : wanted;
  enlisted_at_[seat] = stage.now;
}

Seat Teams::one_too_many(const Stage& stage) {
  if (!has_teams(stage.rules.mode) || stage.state.phase >= Phase::results) return no_seat;
  const int surplus = red_surplus(stage.state);
  uneven_ticks_ = std::abs(surplus) < 2 ? 0 : uneven_ticks_ + 1;
  if (uneven_ticks_ < match_tuning.balance_ticks) return no_seat;

  const Team larger = surplus > 0 ? Team::red : Team::blue;
  const auto order = [&](Seat seat) {
    return std::pair(stage.player(seat).identity.bot, enlisted_at_[seat]);
  };
  Seat chosen = no_seat;
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    if (stage.player(seat).team != larger || carries_flag(stage.state, seat)) continue;
    if (chosen == no_seat || order(seat) >= order(chosen)) chosen = seat;
  }
  return chosen;
}

}  // namespace rb
