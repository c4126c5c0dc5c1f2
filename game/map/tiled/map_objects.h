// Turns Tiled objects into a map's spawns, pickups and machinery.
#pragma once

#include "game/map/tiled/object.h"

namespace rb::tiled {

/// Whether the game knows the object's class. If not, the mapper is told.
bool is_known(const Object& object, Warnings& warnings);
/// The space that a known object needs, which an infinite map grows to hold.
Area extent_of(const Object& object);
/// Adds known objects to a map that has its size. `origin` is where Tiled shows its top left.
void add_objects(Map& map, const std::vector<Object>& objects, Point origin, Warnings& warnings);

}  // namespace rb::tiled
