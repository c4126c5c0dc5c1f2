#include "engine/collision/shape.h"

namespace rb {

std::vector<Vec2> corners_of(const Shape& shape) {
  const Box& box = shape.box;
  std::vector<Vec2> corners;
  for (const auto& [x, y] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    if (x == shape.cut_x && y == shape.cut_y) continue;
    corners.push_back({x < 0 ? box.min.x : box.max.x, y < 0 ? box.min.y : box.max.y});
  }
  return corners;
}

std::optional<Contact> cast_ray(Vec2 from, Vec2 motion, const Shape& shape) {
  Contact entry;
  float leave = 1;
  const auto face = [&](float gap, float closing, Vec2 normal) {
    if (gap > 0) {
      if (gap > closing) return false;
      if (gap / closing > entry.fraction) entry = {gap / closing, normal};
    } else if (closing < 0 && gap > closing) {
      leave = std::min(leave, gap / closing);
    }
    return true;
  };
  const Vec2 cut{float(shape.cut_x), float(shape.cut_y)};
  const bool crosses =
      face(shape.box.min.y - from.y, motion.y, {0, -1}) &&
      face(from.y - shape.box.max.y, -motion.y, {0, 1}) &&
      face(shape.box.min.x - from.x, motion.x, {-1, 0}) &&
      face(from.x - shape.box.max.x, -motion.x, {1, 0}) &&
      (shape.cut_x == 0 || face(diagonal_gap({from, from}, shape), -dot(motion, cut), cut));
  // A ray that starts on the surface and heads out is free.
  if (!crosses || entry.fraction > leave || leave == 0) return {};
  return entry;
}

}  // namespace rb
