// A picture of part of a map, painted in the map's own coordinates.
#pragma once

#include "engine/platform/image.h"

namespace rb::view {

struct ImageChunk {
  platform::Image image;
  int left = 0;  ///< Of its first pixel, in pixels from the map's corner.
  int top = 0;
  float scale = 1;  ///< Pixels to a tile.

  /// The middle of a pixel, in tiles.
  Vec2 point(int x, int y) const {
    return Vec2{float(left + x) + 0.5F, float(top + y) + 0.5F} / scale;
  }
  Box area() const { return {point(0, 0), point(image.width(), image.height())}; }
};

}  // namespace rb::view
