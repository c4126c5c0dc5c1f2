// Finds the shapes near a point, in a box or along a ray.
#pragma once

#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "engine/collision/shape.h"

class b2DynamicTree;

namespace rb {

/// Box2D's tree holds the shapes. Asking it on every step would be slow, so the shapes around each
/// small square of the map are also copied into a bucket.
class ShapeIndex {
 public:
  /// `near` covers this far from its point, in each direction.
  static constexpr Vec2 near_range{1.5F, 2.0F};

  /// `size` is the extent, from the origin, of the area that gets buckets.
  ShapeIndex(std::vector<Shape> shapes, Vec2 size);
  ShapeIndex(ShapeIndex&&) noexcept;
  ShapeIndex& operator=(ShapeIndex&&) noexcept;
  ~ShapeIndex();

  std::span<const Shape> all() const { return shapes_; }

  /// At least every shape within `near_range` of the point, in the order of `all`.
  std::span<const Shape> near(Vec2 point) const {
    const int column = std::clamp(int(point.x / bucket_side), 0, columns_ - 1);
    const int row = std::clamp(int(point.y / bucket_side), 0, rows_ - 1);
    const std::size_t bucket = std::size_t(row) * columns_ + column;
    return {bucketed_.data() + starts_[bucket], bucketed_.data() + starts_[bucket + 1]};
  }

  /// True only when no shape's box overlaps this one. Most of a map is open air, where this spares
  /// looking at any shape.
  bool surely_clear(const Box& box) const {
    const int left = column_at(box.min.x);
    const int right = column_at(box.max.x) + 1;
    const std::uint16_t* top = &occupied_[std::size_t(row_at(box.min.y)) * stride_];
    const std::uint16_t* bottom = &occupied_[std::size_t(row_at(box.max.y) + 1) * stride_];
    return std::uint16_t(bottom[right] - bottom[left]) == std::uint16_t(top[right] - top[left]);
  }

  /// The positions in `all` of the shapes whose boxes overlap `box`, ascending.
  std::vector<int> within(const Box& box) const;

  /// Visits at least every shape on the segment, some more than once. The visitor returns the
  /// fraction of the segment that is still of interest, and 0 to stop.
  template <class Visit>
  void along(Vec2 from, Vec2 to, Visit&& visit) const {
    const Vec2 span = to - from;
    const float ranges = std::max(std::abs(span.x) / near_range.x, std::abs(span.y) / near_range.y);
    const int pieces = 1 + int(std::min(ranges * 0.51F, most_pieces));
    const float share = 1 / float(pieces);
    float limit = 1;
    for (int piece = 0; piece < pieces && float(piece) * share <= limit; ++piece) {
      const Vec2 start = from + span * (float(piece) * share);
      const Vec2 end = start + span * share;
      const Box box = enclosing({start, start}, {end, end}).grown(skin);
      if (surely_clear(box)) continue;
      for (const Shape& shape : near(box.centre())) {
        if (overlap(box, shape.box)) limit = visit(shape);
        if (limit == 0) return;
      }
    }
  }

 private:
  static constexpr float bucket_side = 2;
  static constexpr float most_pieces = 4096;

  // Positions in `occupied_`, whose outermost tiles stand for everything outside the map.
  int column_at(float x) const { return int(std::clamp(x + 1, 0.0F, last_tile_.x)); }
  int row_at(float y) const { return int(std::clamp(y + 1, 0.0F, last_tile_.y)); }
  void count_occupied();

  std::vector<Shape> shapes_;
  std::unique_ptr<b2DynamicTree> tree_;
  int columns_;
  int rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Shape> bucketed_;
  Vec2 last_tile_;
  int stride_;
  /// A summed-area table: for each tile corner, how many tiles above and left of it have a shape.
  /// The counts may wrap around, which cancels out in `surely_clear`.
  std::vector<std::uint16_t> occupied_;
};

}  // namespace rb
