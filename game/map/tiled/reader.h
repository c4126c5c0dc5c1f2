// Reads a Tiled map, TMX or JSON, in any of the forms that Tiled saves.
#pragma once

#include "game/map/load.h"

namespace rb::tiled {

/// Fills in everything but the name and the path. The map is valid and canonical.
LoadedMap read_map(const Path& file);

}  // namespace rb::tiled
