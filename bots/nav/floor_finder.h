// Finds the floors of a map, by standing a body on each tile and walking it to the next.
#pragma once

#include <vector>

#include "bots/nav/floors.h"

namespace rb::nav {

/// The list ends with one floor for each of the map's movers, in their order.
std::vector<Floor> find_floors(const Terrain& terrain);

}  // namespace rb::nav
