// The kinds of map that the generator makes. Each fills in a map that has its size and nothing
// else.
#pragma once

#include "engine/core/random.h"
#include "game/map/map.h"

namespace rb::tool {

/// A grid of rooms. Each row is joined from end to end, with an obstacle in the middle of every
/// room. Some rooms, and at least one in each row, have a way up into the room above.
void build_rooms(Map& map, Random& random);

/// One hall with tiers of islands, over a floor with pools of lava.
void build_open_arena(Map& map, Random& random);

}  // namespace rb::tool
