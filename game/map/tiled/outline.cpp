#include "game/map/tiled/outline.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "engine/core/text.h"

namespace rb::tiled {
namespace {

constexpr std::size_t most_drawn_corners = 8192;
constexpr int ellipse_corners = 24;

/// TMX has a child element where JSON has a boolean.
bool is_drawn_as(const ObjectElement& object, std::string_view shape) {
  return object.own.child(shape) || object.own.is_true(shape) || object.base.child(shape) ||
         object.base.is_true(shape);
}

Point parse_corner(std::string_view pair) {
  const std::size_t comma = std::min(pair.find(','), pair.size());
  const std::optional<double> x = parse_number(pair.substr(0, comma));
  const std::optional<double> y = parse_number(pair.substr(std::min(comma + 1, pair.size())));
  if (!x || !y) throw Error(fmt::format("its corner {} is not two numbers", in_quotes(pair)));
  return {*x, *y};
}

/// TMX lists the corners of a polygon or polyline in one attribute, and JSON one by one.
Outline read_corners(const Element& object) {
  Outline outline;
  const auto add = [&](Point corner) {
    if (outline.corners.size() == most_drawn_corners) {
      throw Error(fmt::format("its shape is past the limit of {} corners", most_drawn_corners));
    }
    outline.corners.push_back(corner);
  };
  for (const Element& list : object.children) {
    if (list.name != "polygon" && list.name != "polyline") continue;
    outline.closed = list.name == "polygon";
    if (list.has("x")) add({list.number("x"), list.number("y")});
    for (std::string_view rest = trimmed(list.get("points")); !rest.empty();) {
      const std::string_view pair = rest.substr(0, rest.find(' '));
      add(parse_corner(pair));
      rest = trimmed(rest.substr(pair.size()));
    }
  }
  return outline;
}

/// Clockwise from the top.
Outline ellipse_outline(Point size) {
  Outline outline;
  for (int i = 0; i < ellipse_corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / ellipse_corners;
    outline.corners.push_back(
        {size.x * (1 + std::sin(angle)) / 2, size.y * (1 - std::cos(angle)) / 2});
  }
  return outline;
}

/// So that what lies absurdly far out is still a finite float.
double finite(double value) { return std::clamp(value, -1e15, 1e15); }

}  // namespace

Area Outline::bounds() const {
  Area area;
  for (const Point corner : corners) area.include(corner);
  return area;
}

bool Outline::is_box() const {
  if (!closed || corners.size() != 4) return false;
  const auto starts_level = [&](std::size_t first) {
    const auto at = [&](std::size_t i) { return corners[(first + i) % 4]; };
    return at(0).y == at(1).y && at(1).x == at(2).x && at(2).y == at(3).y && at(3).x == at(0).x;
  };
  return starts_level(0) || starts_level(1);
}

void Outline::rotate(double degrees) {
  double cosine = std::cos(degrees * std::numbers::pi / 180);
  double sine = std::sin(degrees * std::numbers::pi / 180);
  if (std::fmod(degrees, 90) == 0) {
    cosine = std::round(cosine);
    sine = std::round(sine);
  }
  for (Point& corner : corners) {
    const Point from{finite(corner.x), finite(corner.y)};
    corner = {from.x * cosine - from.y * sine, from.x * sine + from.y * cosine};
  }
}

void Outline::place(Point scale, Point shift) {
  for (Point& corner : corners) {
    corner = {finite(corner.x * scale.x + shift.x), finite(corner.y * scale.y + shift.y)};
  }
}

Outline box_outline(const Area& box) {
  return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

Outline slope_outline(const Area& box) {
  return {{{box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

Outline read_outline(const ObjectElement& object) {
  for (const Element* element : {&object.own, &object.base}) {
    Outline drawn = read_corners(*element);
    if (!drawn.corners.empty()) return drawn;
  }
  const Point size{object.number("width"), object.number("height")};
  if (is_drawn_as(object, "point") || size == Point{}) return {{Point{}}};
  return is_drawn_as(object, "ellipse") ? ellipse_outline(size) : box_outline({{}, size});
}

std::vector<Vec2> convex_hull(std::vector<Vec2> points) {
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  std::vector<Vec2> hull;
  // The upper half from left to right, and then the lower half back.
  for (int half = 0; half < 2 && !points.empty(); ++half) {
    const std::size_t first = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= first + 2 &&
             cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

}  // namespace rb::tiled
