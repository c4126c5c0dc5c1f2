// Finds the shapes near a point, in a box or along a ray.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/collision/shape.h"

class b2DynamicTree;

namespace rb {

/// Box2D's tree holds the shapes. For the hot loop, what the tree finds around each small square
/// of the plane is kept at hand in a bucket.
class ShapeIndex {
 public:
  /// `near` covers this far from its point, in each direction.
  static constexpr Vec2 reach{1.5F, 2.0F};

  /// `size` is the extent, from the origin, of the area that gets buckets.
  ShapeIndex(std::vector<Shape> shapes, Vec2 size);
  ShapeIndex(ShapeIndex&&) noexcept;
  ShapeIndex& operator=(ShapeIndex&&) noexcept;
  ~ShapeIndex();

  std::span<const Shape> all() const { return shapes_; }

  /// At least every shape within `reach` of the point, in the order of `all`.
  std::span<const Shape> near(Vec2 point) const {
    const int column = std::clamp(int(point.x / bucket_side), 0, columns_ - 1);
    const int row = std::clamp(int(point.y / bucket_side), 0, rows_ - 1);
    const std::size_t bucket = std::size_t(row) * columns_ + column;
    return {bucketed_.data() + starts_[bucket], bucketed_.data() + starts_[bucket + 1]};
  }

  /// The positions in `all` of the shapes whose boxes overlap `box`, ascending.
  std::vector<int> within(const Box& box) const;

  /// Visits, in no stated order, at least every shape on the segment. The visitor returns the
  /// fraction of the segment that is still of interest, and 0 to stop.
  void along(Vec2 from, Vec2 to, const std::function<float(const Shape&)>& visit) const;

 private:
  static constexpr float bucket_side = 2;

  std::vector<Shape> shapes_;
  std::unique_ptr<b2DynamicTree> tree_;
  int columns_;
  int rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Shape> bucketed_;
};

}  // namespace rb
