// The ways in which a Tiled map may say what is ground.
#pragma once

#include <cstdint>

namespace rb::tiled {

/// Each rule adds to `classes`, and is tried only when those before it
/// find no ground.
enum class GroundRule : std::uint8_t {
  classes,      ///< By the class of a tile or object, or the class or name of its layer.
  usual_names,  ///< Layers named `collision`, `collisions`, `ground`, `walls` or `platforms`.
  marks,        ///< Tiles with a collision shape; tiles and layers with a property like `collides`.
  like_names,   ///< Layers and groups with a name like `Collision Layer` or `terrain 2`.
};

}  // namespace rb::tiled
