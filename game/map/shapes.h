// Merges a map's tiles into few convex shapes.
#pragma once

#include <vector>

#include "engine/collision/shape.h"
#include "game/map/map.h"

namespace rb {

/// The shapes of the tiles, the closed sides and top, and the objects, each tagged with its
/// Surface and sorted by it.
std::vector<Shape> shapes_of(const Map& map);

}  // namespace rb
