#include "game/map/machinery.h"

#include <gmock/gmock.h>

#include "game/map/terrain.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

const Mover looping{{{4, 4}, {6, 5}}, {}, {600}, {{{0, 0}, {20, 0}, {20, 10}, {0, 10}}, true}};

TEST(MoverPath, IsFollowedAtAnEvenSpeedInsideItsBounds) {
  EXPECT_EQ(mover_lap_length(looping), 60);
  EXPECT_EQ(mover_bounds(looping), (Box{{4, 4}, {26, 15}}));
  for (Tick tick = -5; tick < 700; ++tick) {
    const Box box = mover_box(looping, tick);
    EXPECT_NEAR(distance(box.min, mover_box(looping, tick + 1).min), 0.1, 1e-3) << tick;
    EXPECT_EQ(enclosing(box, mover_bounds(looping)), mover_bounds(looping));
  }
}

TEST(MoverPath, MayRepeatACornerOrHaveNoLength) {
  EXPECT_EQ(MoverPath({{0, 0}, {0, 0}, {4, 0}, {4, 0}}, false).offset_at(2, 8), (Vec2{2, 0}));
  EXPECT_EQ(MoverPath({{0, 0}, {0, 0}}, true).offset_at(3, 8), Vec2{});
}

TEST(MoverPath, GivesTheSameBitsOnceItIsTabulated) {
  MoverPath tabulated = looping.path;
  tabulated.tabulate(600);
  EXPECT_EQ(tabulated, looping.path);
  for (const int period : {600, 77, 901}) {
    for (int tick = 0; tick < period; ++tick)
      ASSERT_EQ(tabulated.offset_at(tick, period), looping.path.offset_at(tick, period)) << tick;
  }
}

TEST(Terrain, AMoverOnALoopBlocksWhereItIsAndNeverMeetsTheInsideOfTheLoop) {
  Map map = test::room(30, 20);
  map.movers.push_back(looping);
  const Terrain terrain(map);
  const auto ever_met = [&](const Box& box) {
    return std::ranges::any_of(terrain.shapes().all(), [&](const Shape& shape) {
      return surface_of(shape) == Surface::mover && terrain.ever_meets(shape, box);
    });
  };
  EXPECT_FALSE(ever_met({{8, 7}, {22, 12}}));
  for (Tick tick = 0; tick < 600; tick += 7) {
    const Box inside = mover_box(looping, tick).grown(-0.25F);
    EXPECT_TRUE(ever_met(inside)) << tick;
    EXPECT_TRUE(terrain.blocked(inside, {tick})) << tick;
    EXPECT_FALSE(terrain.clear_line({15, 9}, inside.centre(), {tick})) << tick;
  }
}

TEST(Machinery, SaysHowLongUntilADoorOrHazardChanges) {
  EXPECT_EQ(ticks_to_change(Hazard{{}, 30, {100}}, 10), 20);
  EXPECT_EQ(ticks_to_change(Hazard{{}, 30, {100}}, 30), 70);
  EXPECT_EQ(ticks_to_change(Hazard{{}, 1, {}}, 5), std::nullopt);
  MapState state{50};
  EXPECT_EQ(ticks_to_change(Door{{}, 60, {100}}, state), 10);
  const Door switched{{}, 60, {}, 0};
  EXPECT_EQ(ticks_to_change(switched, state), std::nullopt);
  state.touched[0] = 40;
  EXPECT_EQ(ticks_to_change(switched, state), 51);
}

TEST(Machinery, TellsATeleportFromTravelByTwoPositions) {
  Map map = test::room(60, 20);
  map.teleporters = {{{{10, 16}, {11, 19}}, {40, 19}}, {{{39, 16}, {41, 19}}, {14, 19}}};
  EXPECT_EQ(teleporter_between(map, {9, 19}, {40.5F, 19}), map.teleporters.data());
  EXPECT_EQ(teleporter_between(map, {42, 19}, {13, 19}), &map.teleporters[1]);
  EXPECT_EQ(teleporter_between(map, {11.5F, 19}, {14, 19}), nullptr);
  EXPECT_EQ(teleporter_between(map, {40, 10}, {40, 14}), nullptr);
}

}  // namespace
}  // namespace rb
