// Paints a map, and lines and dots over it, to a PNG without a window.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/files.h"
#include "game/map/map.h"

namespace rb::tool {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
  friend bool operator==(Colour, Colour) = default;
};

/// Places are in tiles; widths and radii are in pixels. What lies outside the map is clipped.
class Picture {
 public:
  /// Starts as the map's tiles and objects. With `pixels_per_tile` 0, a scale is chosen that
  /// suits the map's size.
  explicit Picture(const Map& map, int pixels_per_tile = 0);

  void line(Vec2 from, Vec2 to, Colour colour, float width = 1);
  void path(std::span<const Vec2> points, Colour colour, float width = 1);
  void dot(Vec2 centre, Colour colour, float radius = 2);
  void ring(Vec2 centre, Colour colour, float radius, float width = 2);
  void fill(const Box& box, Colour colour);
  void outline(const Box& box, Colour colour, float width = 1);

  int pixels_per_tile() const { return scale_; }
  Colour colour_at(Vec2 place) const;
  /// Keeps only the part that is within `area`, which must overlap the map. Draw nothing after it.
  void crop(const Box& area);
  /// Throws Error when the file cannot be written.
  void save(const Path& file) const;

 private:
  /// Blends `colour` into each pixel of `area` by `coverage(pixel's centre)`, all in pixels.
  template <class Coverage>
  void shade(const Box& area, Colour colour, Coverage coverage);
  void paint_tile(int x, int y, Tile tile);
  void paint_hazard(const Hazard& one);
  void paint_machinery(const Map& map);
  void paint_items(const Map& map);

  int scale_;
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace rb::tool
