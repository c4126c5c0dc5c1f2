// The two flags of capture the flag: taken, dropped, returned and captured.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// The first of the team's bases.
std::optional<Vec2> flag_home(const Map& map, Team team);
bool carries_flag(const WorldState& state, Seat seat);

void plant_flags(const TickContext& context);
/// Lets go of the flag that the seat carries, if any.
void drop_flag(const TickContext& context, Seat seat);
void tick_flags(const TickContext& context);

}  // namespace rb
