// Turns the visible layers of a Tiled map into art, leaving out what the game draws itself.
#pragma once

#include "game/art/picture_files.h"
#include "game/map/load.h"

namespace rb::art {

/// The result is not yet validated, and lacks the pictures that are among the files' problems.
/// Throws Error.
MapArt read_art(const LoadedMap& loaded, PictureFiles& files);

}  // namespace rb::art
