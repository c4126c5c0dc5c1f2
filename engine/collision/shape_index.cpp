#include "engine/collision/shape_index.h"

#include <box2d/b2_dynamic_tree.h>

#include <algorithm>
#include <numeric>

namespace rb {
namespace {

b2AABB to_box2d(const Box& box) { return {{box.min.x, box.min.y}, {box.max.x, box.max.y}}; }

const Shape& shape_at(const b2DynamicTree& tree, int proxy) {
  return *static_cast<const Shape*>(tree.GetUserData(proxy));
}

}  // namespace

ShapeIndex::ShapeIndex(std::vector<Shape> shapes, Vec2 size)
    : shapes_(std::move(shapes)),
      tree_(std::make_unique<b2DynamicTree>()),
      columns_(int(size.x / bucket_side) + 1),
      rows_(int(size.y / bucket_side) + 1),
      last_tile_(size + Vec2{1, 1}),
      stride_(int(last_tile_.x) + 2) {
  count_occupied();
  for (Shape& shape : shapes_) tree_->CreateProxy(to_box2d(shape.box), &shape);

  const auto for_each_bucket = [&](const Shape& shape, auto&& visit) {
    const Vec2 first = (shape.box.min - near_range) / bucket_side - Vec2{1, 1};
    const Vec2 last = (shape.box.max + near_range) / bucket_side;
    for (int row = std::max(int(first.y), 0); row <= std::min(int(last.y), rows_ - 1); ++row) {
      const int right = std::min(int(last.x), columns_ - 1);
      for (int column = std::max(int(first.x), 0); column <= right; ++column) {
        const Vec2 corner = Vec2{float(column), float(row)} * bucket_side;
        const Box covered{corner - near_range,
                          corner + Vec2{bucket_side, bucket_side} + near_range};
        if (overlap(covered, shape.box)) visit(std::size_t(row) * columns_ + column);
      }
    }
  };
  // Each bucket is counted, and then filled from its end, which leaves its shapes in order.
  starts_.resize(std::size_t(rows_) * columns_ + 1);
  for (const Shape& shape : shapes_) {
    for_each_bucket(shape, [&](std::size_t bucket) { ++starts_[bucket]; });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  bucketed_.resize(starts_.back());
  for (std::size_t i = shapes_.size(); i-- > 0;) {
    const Shape& shape = shapes_[i];
    for_each_bucket(shape, [&](std::size_t bucket) { bucketed_[--starts_[bucket]] = shape; });
  }
}

ShapeIndex::ShapeIndex(ShapeIndex&&) noexcept = default;
ShapeIndex& ShapeIndex::operator=(ShapeIndex&&) noexcept = default;
ShapeIndex::~ShapeIndex() = default;

std::vector<int> ShapeIndex::within(const Box& box) const {
  struct Collector {
    const ShapeIndex& index;
    Box box;
    std::vector<int> found;

    bool QueryCallback(int proxy) {
      const Shape& shape = shape_at(*index.tree_, proxy);
      if (overlap(box, shape.box)) found.push_back(int(&shape - index.shapes_.data()));
      return true;
    }
  } collector{*this, box, {}};
  tree_->Query(&collector, to_box2d(box));
  std::ranges::sort(collector.found);
  return std::move(collector.found);
}

void ShapeIndex::count_occupied() {
  occupied_.assign(std::size_t(stride_) * (int(last_tile_.y) + 2), 0);
  const auto at = [&](int column, int row) -> std::uint16_t& {
    return occupied_[std::size_t(row) * stride_ + column];
  };
  for (const Shape& shape : shapes_) {
    // A shape that ends on a tile's edge is not in the next tile.
    const int right = column_at(std::ceil(shape.box.max.x) - 1);
    const int bottom = row_at(std::ceil(shape.box.max.y) - 1);
    for (int row = row_at(std::floor(shape.box.min.y)); row <= bottom; ++row) {
      for (int column = column_at(std::floor(shape.box.min.x)); column <= right; ++column)
        at(column + 1, row + 1) = 1;
    }
  }
  for (int row = 1; row <= int(last_tile_.y) + 1; ++row) {
    for (int column = 1; column < stride_; ++column) {
      at(column, row) += at(column - 1, row) + at(column, row - 1) - at(column - 1, row - 1);
    }
  }
}

}  // namespace rb
