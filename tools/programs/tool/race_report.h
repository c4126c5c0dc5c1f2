// The times of a race, for people and as JSON.
#pragma once

#include "game/world/state.h"
#include "tools/programs/tool/report.h"

namespace rb::tool {

/// Adds `finishes`, `best_seconds`, `last_seconds` and `best_splits` to a racer's entry. The times
/// are null for one who has not finished. Outside a race it adds nothing.
void add_race_times(Json& entry, const WorldState& state, Seat seat, const Map& map);

/// A line for each racer, fastest first.
void print_race_times(const WorldState& state, const Map& map);

}  // namespace rb::tool
