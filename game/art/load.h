// Reads a map's own art from its Tiled files.
#pragma once

#include <memory>

#include "game/art/map_art.h"
#include "game/map/load.h"

namespace rb::art {

struct LoadedArt {
  /// Null when the map has no art, or any of it is unusable: it then plays with its theme.
  std::shared_ptr<const MapArt> art;
  Bytes bundle;  ///< Of `art`; empty when that is null.
  std::vector<MapWarning> warnings;
};

/// It reads the map's files again. What is wrong with them is a warning, never an Error.
LoadedArt load_art(const LoadedMap& loaded);

}  // namespace rb::art
