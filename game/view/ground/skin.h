// Paints a map's ground from its meaning: outlined, rounded, capped, lit and shaded with depth.
#pragma once

#include <vector>

#include "game/view/artwork.h"
#include "game/view/ground/distance_field.h"
#include "game/view/ground/image_chunk.h"
#include "game/view/theme.h"

namespace rb::view {

class Skin {
 public:
  /// The theme must outlive it. `scale` is pixels to a tile.
  Skin(const Theme& theme, const Artwork& artwork, float scale);

  /// All that never moves, from the pixel (left, top) of the map on. Air is left clear.
  platform::Image paint(const Map& map, int left, int top, int width, int height) const;

 private:
  struct Spot;
  platform::Colour rock(const Spot& spot) const;
  platform::Colour steel(const Spot& spot) const;
  platform::Colour ice(const Spot& spot) const;
  platform::Colour ground(const Spot& spot) const;
  void paint_ground(const Map& map, ImageChunk& chunk) const;
  void paint_props(const Map& map, bool buried, ImageChunk& chunk) const;

  const Theme& theme_;
  float scale_;
  platform::Image rock_;
  platform::Image steel_;
  platform::Image ice_;
  std::vector<platform::Image> props_;
};

}  // namespace rb::view
