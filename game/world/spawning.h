// Where a player comes into the match, and with what.
#pragma once

#include "engine/core/random.h"
#include "game/world/tick_context.h"

namespace rb {

/// Picks a spawn that is far from enemies, out of their sight and clear of hazards, with some
/// randomness. With Rules::spread_spawns, free ground beside a spawn stands in for one that is
/// taken.
Vec2 choose_spawn(const TickContext& context, Seat seat, Random& random);

/// Starts a new life at `feet`, or as near as a body fits.
void spawn_at(const TickContext& context, Seat seat, Vec2 feet);

}  // namespace rb
