// Paints a map's tiles in a theme, with outlines, rounded corners, caps, lighting and props.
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

  /// Paints a rectangle of the map, given in pixels. Air is left transparent.
  platform::Image paint(const Map& map, int left, int top, int width, int height) const;

 private:
  struct Texel;
  platform::Colour rock(const Texel& texel) const;
  platform::Colour steel(const Texel& texel) const;
  platform::Colour ice(const Texel& texel) const;
  platform::Colour ground(const Texel& texel) const;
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
