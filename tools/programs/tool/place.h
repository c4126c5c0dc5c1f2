// Places on a map, as the command line names them.
#pragma once

#include <string_view>

#include "game/map/terrain.h"

namespace rb::tool {

/// Reads the "X,Y" given to `flag`. Throws Error unless a body fits there or close by.
Vec2 parse_place(std::string_view flag, std::string_view text, const Terrain& terrain);

/// Where a run begins when no place is given: the map's start, or else its first spawn.
Vec2 default_start(const Map& map);

}  // namespace rb::tool
