// How much sky an infinite map needs, since Tiled gives it no top and ours is closed.
#pragma once

#include "game/map/map.h"

namespace rb::tiled {

/// The rows to add above a map that is cropped to what was drawn. None when no jump or pad that a
/// player can get to would hit its top, so a map with a roof, or with high side walls, stays as it
/// is.
int rows_of_headroom(const Map& map);

}  // namespace rb::tiled
