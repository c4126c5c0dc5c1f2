#include "engine/collision/shape.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/collision/shape_index.h"
#include "engine/core/random.h"

namespace rb {
namespace {

constexpr Shape block{{{4, 4}, {6, 6}}};
/// The same square, solid below the diagonal that rises to the right.
constexpr Shape ramp{block.box, -1, -1};

constexpr Box unit_box(Vec2 top_left) { return {top_left, top_left + Vec2{1, 1}}; }

TEST(Sweep, StopsASkinShortOfEachFace) {
  for (const Vec2 normal : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
    const Contact contact =
        sweep(unit_box(Vec2{4.5F, 4.5F} + normal * 3.5F), normal * -4, block).value();
    EXPECT_EQ(contact.normal, normal);
    EXPECT_EQ(contact.fraction * 4, 2 - skin);
  }
}

TEST(Sweep, CannotTunnelAtAnySpeed) { EXPECT_TRUE(sweep(unit_box({0, 4.5F}), {1000, 0}, block)); }

TEST(Sweep, MissesWhenItFallsShortSlidesAlongPassesACornerOrStartsInside) {
  EXPECT_FALSE(sweep(unit_box({0, 4.5F}), {2.9F, 0}, block));
  EXPECT_FALSE(sweep(unit_box({2, 3 - skin}), {5, 0}, block));
  EXPECT_FALSE(sweep(unit_box({1, 4}), {4, -4}, block));
  EXPECT_FALSE(sweep(unit_box({4.5F, 4.5F}), {3, 0}, block));
}

TEST(Sweep, LandsOnARampsDiagonal) {
  const Box box = unit_box({4, 1});
  const Contact contact = sweep(box, {0, 4}, ramp).value();
  EXPECT_EQ(contact.normal, (Vec2{-1, -1}));
  const Box landed = box.moved({0, 4 * contact.fraction});
  EXPECT_NEAR(landed.max.y, 5, 2 * skin);
  EXPECT_FALSE(overlap(landed, ramp));
  EXPECT_TRUE(overlap(landed.moved({0, 0.1F}), ramp));
}

TEST(Rays, HitExactlyAndAtOnceFromInside) {
  EXPECT_EQ(cast_ray({0, 5}, {8, 0}, block)->fraction, 0.5F);
  EXPECT_EQ(cast_ray({0, 5}, {8, 0}, block)->normal, (Vec2{-1, 0}));
  EXPECT_EQ(cast_ray({0, 5}, {8, 0}, ramp)->fraction, 0.625F);
  EXPECT_EQ(cast_ray({5, 5}, {8, 0}, block)->fraction, 0);
  EXPECT_FALSE(cast_ray({0, 5}, {3.9F, 0}, block));
  EXPECT_FALSE(cast_ray({4, 5}, {-1, 0}, block));
  EXPECT_FALSE(cast_ray({3, 6}, {3, -3}, ramp));
}

TEST(Shapes, ARampLacksTheCornerThatIsCutOff) {
  EXPECT_EQ(corners_of(block).size(), 4);
  EXPECT_THAT(corners_of(ramp), testing::ElementsAre(Vec2{6, 4}, Vec2{6, 6}, Vec2{4, 6}));
}

TEST(ShapeIndex, FindsAllThatLookingAtEveryShapeFinds) {
  Random random(1);
  const auto point = [&] { return Vec2{random.uniform(0, 60), random.uniform(0, 40)}; };
  std::vector<Shape> shapes;
  for (std::int16_t i = 0; i < 60; ++i) {
    const Vec2 corner = point();
    shapes.push_back({.box = {corner, corner + point() / 12 + Vec2{0.1F, 0.1F}}, .index = i});
  }
  const ShapeIndex index(shapes, {66, 44});
  int clear_boxes = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Vec2 from = point();
    const Vec2 to = point();
    const Box box{from - Vec2{1.5F, 2}, from + Vec2{1.5F, 2}};
    std::set<int> near;
    for (const Shape& shape : index.near(from)) near.insert(shape.index);
    std::set<int> visited;
    index.along(from, to, [&](const Shape& shape) {
      visited.insert(shape.index);
      return 1.0F;
    });
    std::vector<int> overlapping;
    for (const Shape& shape : shapes) {
      if (overlap(box, shape.box)) overlapping.push_back(shape.index);
      EXPECT_TRUE(near.contains(shape.index) || !overlap(box, shape.box));
      EXPECT_TRUE(visited.contains(shape.index) || !cast_ray(from, to - from, shape));
    }
    EXPECT_EQ(index.within(box), overlapping);
    EXPECT_TRUE(overlapping.empty() || !index.surely_clear(box));
    clear_boxes += int(index.surely_clear(box));
  }
  EXPECT_GT(clear_boxes, 30);
}

}  // namespace
}  // namespace rb
