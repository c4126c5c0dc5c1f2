// The shapes that Tiled draws: of objects, and of the collision in a tile.
#pragma once

#include <cmath>
#include <vector>

#include "engine/core/geometry.h"
#include "game/map/tiled/document.h"

namespace rb::tiled {

/// A place as Tiled shows it. An infinite map may lie too far out for a float.
struct Point {
  double x = 0;
  double y = 0;
  Vec2 from(Point origin) const { return {float(x - origin.x), float(y - origin.y)}; }
  friend bool operator==(Point, Point) = default;
};

struct Area {
  Point min{HUGE_VAL, HUGE_VAL};
  Point max{-HUGE_VAL, -HUGE_VAL};

  bool empty() const { return min.x > max.x; }
  double width() const { return max.x - min.x; }
  double height() const { return max.y - min.y; }
  void include(Point point) {
    min = {std::min(min.x, point.x), std::min(min.y, point.y)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y)};
  }
};

/// A polygon or a line. A rectangle has four corners, an ellipse many, and a point one.
struct Outline {
  std::vector<Point> corners;
  bool closed = true;

  Area bounds() const;
  /// Whether it is an upright rectangle, however it was drawn.
  bool is_box() const;
  /// Turns it clockwise about 0, 0.
  void rotate(double degrees);
  /// Multiplies each corner by `scale`, and then adds `shift`.
  void place(Point scale, Point shift);
};

/// Clockwise from the top left.
Outline box_outline(const Area& box);
/// The solid half of `box` in an unflipped slope.
Outline slope_outline(const Area& box);

/// An object over its template, which is the object itself when it has none.
struct ObjectElement {
  const Element& own;
  const Element& base;

  const Element& with(std::string_view attribute) const { return own.has(attribute) ? own : base; }
  double number(std::string_view attribute) const { return with(attribute).number(attribute, 0); }
};

/// In pixels from the object's position, before its rotation. It is not for tile objects.
Outline read_outline(const ObjectElement& object);

/// The corners of the smallest convex polygon around the points, clockwise from the leftmost.
std::vector<Vec2> convex_hull(std::vector<Vec2> points);

}  // namespace rb::tiled
