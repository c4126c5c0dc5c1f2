// How long a body can stay on the top of a door or mover.
#pragma once

#include <vector>

#include "bots/nav/floors.h"

namespace rb::nav {

/// Later than anything that will happen.
inline constexpr Tick forever = -never;

/// A bot does not get onto an unsafe floor unless it can stay there this long.
inline int least_stay_ticks(const Floor& floor) { return floor.mover >= 0 ? 40 : 8; }

/// Where the mover whose top this is could crush a rider, or carry it into harm.
std::vector<RideDanger> find_ride_dangers(const Terrain& terrain, const Floor& floor);

/// The first tick, from `map_state.tick` on, at which the floor's door is open or its mover harms a
/// rider. It is `forever` for an ordinary floor, and when a mover does no harm in its next few
/// laps.
Tick safe_until(const Map& map, const Floor& floor, MapState map_state);

/// Whether no jump pad, mover, door, hazard or teleporter ever reaches a body that stays there.
bool clear_of_machinery(const Terrain& terrain, Vec2 feet);

}  // namespace rb::nav
