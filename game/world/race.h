// The rules of a race. Each racer has the course to itself, with machinery that runs by its own
// clock, so a run depends on nothing but its buttons.
#pragma once

#include <string>

#include "game/simulation/course_rules.h"
#include "game/world/game_mode.h"

namespace rb {

/// How long a dead racer waits to come back at its last checkpoint.
inline constexpr int race_respawn_ticks = to_ticks(0.5);

/// What the racer's stopwatch shows at the match's tick `now`.
int run_ticks(const Racer& racer, Tick now);
/// The movers, doors and hazards as this seat meets them. Outside a race, and for no seat, that is
/// `state.map_state`.
MapState map_state_of(const WorldState& state, Seat seat);
/// "12.35", or "1:02.35" from a minute on.
std::string race_time_text(int ticks);

/// Puts a player who has just been spawned at the start. One with no points has no times either.
void enter_race(const TickContext& context, Seat seat);
/// Advances the match's tick and every racer, who has its input already. This takes the place of
/// `simulate_players` and `take_pickups`.
void simulate_race(const TickContext& context);
/// The same for one racer, with only the events that a client predicts.
void predict_race(const TickContext& context, Seat seat);

// For the table of modes.

std::optional<std::string> lacks_course(const Map& map);
void begin_race(const TickContext& context);
/// Ends the run of a player who leaves the field.
void abandon_run(const TickContext& context, Seat scorer, Seat victim, int points);
/// The fastest racer. Its `score` is the fewest runs that any racer has finished, so a score limit
/// ends the match when everybody has finished that many.
Lead fastest_racer(const WorldState& state);

}  // namespace rb
