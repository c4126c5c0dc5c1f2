#include "game/world/teams.h"

#include "game/world/flags.h"
#include "game/world/outbreak.h"
#include "game/world/rounds.h"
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

void Teams::enlist(const TickContext& context, Seat seat, Team wanted) {
  Team& team = context.player(seat).team;
  team = has_walkers(context.rules.mode) ? rescuers_team : Team::none;
  if (!has_teams(context.rules.mode)) return;
  const int surplus = red_surplus(context.state);
  const auto [red, blue] = context.state.team_scores;
  const Team weaker = (surplus != 0 ? surplus > 0 : red > blue) ? Team::blue : Team::red;
  team = wanted == Team::none ? weaker : wanted;
  enlisted_at_[seat] = context.now;
}

Seat Teams::one_too_many(const TickContext& context) {
  if (!has_teams(context.rules.mode) || is_finished(context.state.phase)) return no_seat;
  const int surplus = red_surplus(context.state);
  uneven_ticks_ = std::abs(surplus) < 2 ? 0 : uneven_ticks_ + 1;
  if (uneven_ticks_ < match_tuning.balance_ticks || !may_spawn(context, false)) return no_seat;

  const Team larger = surplus > 0 ? Team::red : Team::blue;
  const auto order = [&](Seat seat) {
    return std::pair(context.player(seat).identity.bot, enlisted_at_[seat]);
  };
  Seat chosen = no_seat;
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (context.player(seat).team != larger || carries_flag(context.state, seat)) continue;
    if (!context.rules.balance_humans && !context.player(seat).identity.bot) continue;
    if (chosen == no_seat || order(seat) >= order(chosen)) chosen = seat;
  }
  return chosen;
}

}  // namespace rb
