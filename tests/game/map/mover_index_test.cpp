#include "game/map/mover_index.h"

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "game/map/terrain.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

/// Some of these lie outside the map.
Vec2 random_point(Random& random) {
  const float x = random.uniform(-5, 85);
  return {x, random.uniform(-5, 55)};
}

Box random_box(Random& random, float size) {
  const Vec2 corner = random_point(random);
  const float width = random.uniform(0.5F, size);
  return {corner, corner + Vec2{width, random.uniform(0.5F, size)}};
}

/// Half of them go straight, and half round a loop.
Map room_with_movers(Random& random, int count) {
  Map map = test::room(80, 50);
  for (int i = 0; i < count; ++i) {
    Mover mover{random_box(random, 3), {}, {random.between(60, 900)}};
    const auto offset = [&] { return (random_point(random) - mover.box.min) / 2; };
    if (i % 2 == 0) {
      mover.travel = offset();
    } else {
      mover.path = {{{}, offset(), offset()}, true};
    }
    map.movers.push_back(mover);
  }
  return map;
}

std::vector<int> found_in(const MoverIndex& index, const Box& box) {
  std::vector<int> found;
  index.any_of(box, [&](int mover) {
    found.push_back(mover);
    return false;
  });
  return found;
}

TEST(MoverIndex, FindsEveryMoverWhoseBoundsMeetABoxAndNoneThatIsFarFromIt) {
  Random random(1);
  const Map map = room_with_movers(random, 150);
  const MoverIndex index(map);
  const Box room{{}, {80, 50}};
  for (int trial = 0; trial < 500; ++trial) {
    const Box box = random_box(random, 20);
    const std::vector<int> found = found_in(index, box);
    ASSERT_EQ(std::ranges::adjacent_find(found, std::greater_equal{}), found.end());
    for (int mover = 0; mover < std::ssize(map.movers); ++mover) {
      const Box bounds = mover_bounds(map.movers[mover]);
      const bool is_found = std::ranges::binary_search(found, mover);
      const bool far = !overlap(box.grown(1.1F), bounds) && enclosing(box, room) == room &&
                       enclosing(bounds, room) == room;
      ASSERT_FALSE(overlap(box, bounds) && !is_found) << trial << " misses " << mover;
      ASSERT_FALSE(far && is_found) << trial << " finds " << mover;
    }
  }
}

TEST(MoverIndex, LetsTheTerrainLeaveOutOnlyMoversThatAreElsewhereAtThatTick) {
  Random random(2);
  const Terrain terrain(room_with_movers(random, 100));
  const auto is_mover = [](const Shape& shape) { return surface_of(shape) == Surface::mover; };
  int clear_tracks = 0;
  int left_out = 0;
  for (Tick tick = 0; tick < 5000; ++tick) {
    const Box box = random_box(random, 2);
    const std::span<const Shape> near = terrain.shapes_near(box, tick);
    const bool blocked = terrain.blocked(box, {tick});
    const auto blocks = [&](const Shape& shape) {
      const std::optional<Shape> part = terrain.obstacle(shape, {tick});
      return part && overlap(box, *part);
    };
    ASSERT_EQ(std::ranges::any_of(near, blocks), blocked) << tick;
    ASSERT_FALSE(blocked && terrain.surely_clear(box, tick)) << tick;
    if (std::ranges::none_of(terrain.shapes().near(box.centre()), is_mover)) continue;
    clear_tracks += int(terrain.surely_clear(box, tick));
    left_out += int(std::ranges::none_of(near, is_mover));
  }
  EXPECT_GT(clear_tracks, 2000);
  EXPECT_GT(left_out, 2000);
}

TEST(MoverIndex, ARayHitsWhatATestOfEveryShapeFindsFirst) {
  Random random(3);
  const Terrain terrain(room_with_movers(random, 100));
  int movers_hit = 0;
  for (Tick tick = 0; tick < 2000; ++tick) {
    const Vec2 from = random_box(random, 1).centre() * 0.8F + Vec2{8, 6};
    const Vec2 to = mix(from, random_point(random), 0.3F);
    std::optional<float> first;
    for (const Shape& shape : terrain.shapes().all()) {
      const std::optional<Shape> part = terrain.obstacle(shape, {tick});
      if (const auto contact = part ? cast_ray(from, to - from, *part) : std::nullopt)
        first = std::min(first.value_or(1), contact->fraction);
    }
    const std::optional<RayHit> hit = terrain.ray(from, to, {tick});
    ASSERT_EQ(hit ? std::optional(hit->fraction) : std::nullopt, first) << tick;
    ASSERT_EQ(terrain.clear_line(from, to, {tick}), !first) << tick;
    movers_hit += int(hit && hit->surface == Surface::mover);
  }
  EXPECT_GT(movers_hit, 300);
}

}  // namespace
}  // namespace rb
