#include "engine/collision/shape_index.h"

#include <box2d/b2_dynamic_tree.h>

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
      rows_(int(size.y / bucket_side) + 1) {
  for (Shape& shape : shapes_) tree_->CreateProxy(to_box2d(shape.box), &shape);
  starts_.push_back(0);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const Vec2 corner = Vec2{float(column), float(row)} * bucket_side;
      const Box covered{corner - reach, corner + Vec2{bucket_side, bucket_side} + reach};
      for (const int found : within(covered)) bucketed_.push_back(shapes_[found]);
      starts_.push_back(std::uint32_t(bucketed_.size()));
    }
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

void ShapeIndex::along(Vec2 from, Vec2 to, const std::function<float(const Shape&)>& visit) const {
  const Vec2 span = to - from;
  // Short segments lie inside one bucket, and Box2D asserts on one of no length.
  if (std::abs(span.x) <= 2 * reach.x && std::abs(span.y) <= 2 * reach.y) {
    for (const Shape& shape : near(mix(from, to, 0.5F))) {
      if (visit(shape) == 0) return;
    }
    return;
  }
  struct Forwarder {
    const b2DynamicTree& tree;
    const std::function<float(const Shape&)>& visit;

    float RayCastCallback(const b2RayCastInput& /*ray*/, int proxy) const {
      return visit(shape_at(tree, proxy));
    }
  } forwarder{*tree_, visit};
  tree_->RayCast(&forwarder, {{from.x, from.y}, {to.x, to.y}, 1});
}

}  // namespace rb
