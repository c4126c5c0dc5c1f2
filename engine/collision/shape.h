// Convex shapes, and a box or a ray swept against one of them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/geometry.h"

namespace rb {

/// The gap that a swept box keeps from what it hits.
inline constexpr float skin = 1.0F / 256;

/// Rounds to a 4096th of a tile, for |value| < 1024. Sums of such numbers are exact floats across
/// the largest map, so a box that slides along a surface never drifts into it.
constexpr float on_grid(float value) { return (value + 3072.0F) - 3072.0F; }
constexpr Vec2 on_grid(Vec2 v) { return {on_grid(v.x), on_grid(v.y)}; }
/// The same for a position, which may be larger.
inline Vec2 position_on_grid(Vec2 p) {
  return {std::round(p.x * 4096) / 4096, std::round(p.y * 4096) / 4096};
}

/// A box, or the half of a square that lies behind one of its diagonals.
struct Shape {
  Box box;
  /// The diagonal's outward direction, each -1 or 1; both 0 for a whole box.
  std::int8_t cut_x = 0;
  std::int8_t cut_y = 0;
  /// For the owner's use; collision ignores them.
  std::uint8_t tag = 0;
  std::int16_t index = 0;
};

struct Contact {
  float fraction = 0;  ///< The share of the motion that can be made before the contact.
  Vec2 normal;         ///< Out of the shape; each part is -1, 0 or 1.
};

/// How far the box is in front of the shape's diagonal, along either axis.
constexpr float diagonal_gap(const Box& box, const Shape& shape) {
  const Vec2 corner{shape.cut_x > 0 ? box.min.x : box.max.x,
                    shape.cut_y > 0 ? box.min.y : box.max.y};
  return dot(corner - shape.box.centre(), {float(shape.cut_x), float(shape.cut_y)});
}

constexpr bool overlap(const Box& box, const Shape& shape) {
  return overlap(box, shape.box) && (shape.cut_x == 0 || diagonal_gap(box, shape) < 0);
}

/// Separating-axis sweep that stops a skin short. A box that starts inside the shape misses it.
inline std::optional<Contact> sweep(const Box& box, Vec2 motion, const Shape& shape) {
  constexpr float unset = -1e30F;
  Contact entry{unset, {}};
  float leave = 1;
  // Returns false when the box stays in front of this face.
  const auto face = [&](float gap, float closing, Vec2 normal, float keep) {
    if (gap >= 0) {
      if (closing <= 0 || gap - keep >= closing) return false;
      const float fraction = (gap - keep) / closing;
      if (fraction > entry.fraction) entry = {fraction, normal};
    } else if (closing < 0 && gap - skin / 4 > closing) {
      leave = std::min(leave, (gap - skin / 4) / closing);
    }
    return true;
  };
  if (!face(shape.box.min.y - box.max.y, motion.y, {0, -1}, skin) ||
      !face(box.min.y - shape.box.max.y, -motion.y, {0, 1}, skin) ||
      !face(shape.box.min.x - box.max.x, motion.x, {-1, 0}, skin) ||
      !face(box.min.x - shape.box.max.x, -motion.x, {1, 0}, skin)) {
    return {};
  }
  if (shape.cut_x != 0) {
    // The wider gap carries a box clear of the square corners that lie under a run of slopes.
    const Vec2 normal{float(shape.cut_x), float(shape.cut_y)};
    if (!face(diagonal_gap(box, shape), -dot(motion, normal), normal, 1.5F * skin)) return {};
  }
  if (entry.fraction == unset || entry.fraction >= leave) return {};
  entry.fraction = std::max(entry.fraction, 0.0F);
  return entry;
}

/// Three or four corners, clockwise on the screen.
std::vector<Vec2> corners_of(const Shape& shape);

/// Exact, with no skin. A ray that starts inside the shape hits at 0, with no normal.
std::optional<Contact> cast_ray(Vec2 from, Vec2 motion, const Shape& shape);

}  // namespace rb
