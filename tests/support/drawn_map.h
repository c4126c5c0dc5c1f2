// Little maps drawn as text inside tests.
#pragma once

#include <string>
#include <vector>

#include "game/map/map.h"

namespace rb::test {

/// Tiles:  # solid   X nohook   I ice   = platform   H ladder   ~ lava   . or space empty
///         / and L floor slopes that rise to the right and left   7 and F the ceiling slopes
/// Items, standing at the bottom centre of their cell:
///         S start (a spawn too)   G goal   s spawn   r b team spawns   R B flags
///         h health   a armor   p powerup   2 3 4 5 the weapon on that button
/// Short rows are padded with empty tiles.
Map drawn_map(const std::vector<std::string>& rows);

/// A closed room of `wall` tiles, with a spawn at the left of its floor. Sizes include the walls.
Map room(int width, int height, Tile wall = Tile::solid);

/// Sets a rectangle of tiles.
void paint(Map& map, int x, int y, int width, int height, Tile tile);

}  // namespace rb::test
