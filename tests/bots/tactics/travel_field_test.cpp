#include "bots/tactics/travel_field.h"

#include <gmock/gmock.h>

#include "bots/nav/crawler.h"
#include "bots/tactics/tactical_map.h"
#include "tests/support/drawn_map.h"

namespace rb::tactics {
namespace {

using test::paint;
using test::room;

struct Estimate {
  Estimate(const Map& map, Vec2 from, Vec2 to, bool swinging = true)
      : terrain(map), grid(terrain, *nav::crawl(terrain).graph) {
    field.set_goal(grid, to, from, swinging);
    reached = field.extend_to(from);
    ticks = field.ticks(from);
  }

  Terrain terrain;
  TravelGrid grid;
  TravelField field;
  bool reached = false;
  float ticks = 0;
};

TEST(TravelField, ExpectsASwingUnderACeilingAndARunUnderSteel) {
  const Estimate swing(room(60, 10), {5, 9}, {55, 9});
  const Estimate run(room(60, 10, Tile::nohook), {5, 9}, {55, 9});
  const Estimate walker(room(60, 10), {5, 9}, {55, 9}, false);
  EXPECT_NEAR(swing.ticks, 125, 10);
  EXPECT_NEAR(run.ticks, 225, 15);
  EXPECT_NEAR(walker.ticks, 250, 15);
}

TEST(TravelGrid, DeathIsNearAboveLavaButNotInsideTheFloor) {
  Map map = room(40, 24);
  paint(map, 10, 23, 4, 1, Tile::lava);
  const Estimate estimate(map, {5, 23}, {35, 23});
  EXPECT_TRUE(estimate.grid.is(cell::near_death, {12, 18}));
  EXPECT_FALSE(estimate.grid.is(cell::near_death, {12, 4}));
  EXPECT_FALSE(estimate.grid.is(cell::near_death, {25, 23}));
  EXPECT_FALSE(estimate.grid.is(cell::near_death, {25, 23.6F}));
}

TEST(TravelField, KeepsASwingOffTheCeiling) {
  const Estimate swing(room(60, 12), {5, 5}, {55, 3});
  EXPECT_GT(swing.field.ticks({20, 3}), swing.field.ticks({20, 4}));
}

TEST(TravelField, LeadsRoundAWallAndKnowsMidAir) {
  Map map = room(40, 20);
  paint(map, 20, 6, 2, 13, Tile::solid);
  const Estimate over(map, {17, 19}, {25, 19});
  ASSERT_TRUE(over.reached);
  EXPECT_LT(over.field.downhill({18, 15}).y, -0.7);
  EXPECT_LT(over.field.ticks({20, 4}), over.field.ticks({18, 12}));
}

TEST(TravelField, DoesNotReachAcrossLavaWithNothingToHook) {
  Map map = room(60, 8, Tile::nohook);
  paint(map, 15, 7, 30, 1, Tile::lava);
  const Estimate across(map, {5, 7}, {55, 7});
  EXPECT_FALSE(across.reached);
  EXPECT_TRUE(across.grid.is(cell::over_death, {30, 4}));
  EXPECT_FALSE(across.grid.is(cell::over_death, {10, 4}));
}

TEST(TravelField, ReachesThroughATeleporterByTheGraphsMoves) {
  Map map = room(60, 8, Tile::nohook);
  paint(map, 30, 0, 2, 8, Tile::nohook);
  EXPECT_FALSE(Estimate(map, {5, 7}, {55, 7}).reached);
  map.teleporters.push_back({{{20, 4}, {21, 7}}, {40, 7}});
  EXPECT_TRUE(Estimate(map, {5, 7}, {55, 7}).reached);
}

TacticalMap tactical_map_of(const Map& map) {
  const auto terrain = std::make_shared<const Terrain>(map);
  return {terrain, nav::crawl(*terrain).graph};
}

TEST(TravelField, ASharedOneAgreesWithABotsOwnWhoeverHasUsedItBefore) {
  Map map = room(90, 20);
  paint(map, 20, 6, 2, 13, Tile::solid);
  const Vec2 item{10, 19};
  const Vec2 feet{30, 19};
  map.pickups = {{item, PickupKind::armor}};
  const TacticalMap tactical_map = tactical_map_of(map);
  const auto estimates = [&](Vec2 from) {
    TravelField field;
    field.share_goal(*tactical_map.costs_to_item(item), item);
    EXPECT_TRUE(field.extend_to(from));
    std::vector<float> ticks;
    for (int x = int(feet.x); x < 88; ++x) ticks.push_back(field.ticks({float(x), feet.y}));
    return ticks;
  };
  const std::vector<float> before = estimates(feet);
  EXPECT_EQ(before.front(), Estimate(map, feet, item).ticks);
  EXPECT_EQ(before.back(), TravelField::unreached);
  EXPECT_LT(estimates({87, 19}).back(), TravelField::unreached);
  EXPECT_EQ(estimates(feet), before);
}

TEST(TravelField, IsNotSharedWhereThatWouldTakeTooMuchMemory) {
  Map wide = room(TravelCosts::most_columns + 1, 8);
  wide.pickups = {{{10, 7}, PickupKind::armor}};
  EXPECT_EQ(tactical_map_of(wide).costs_to_item({10, 7}), nullptr);

  Map crowded = room(200, 60);
  for (int x = 5; x < 100; ++x) crowded.pickups.push_back({{float(x), 59}, PickupKind::armor});
  EXPECT_EQ(tactical_map_of(crowded).costs_to_item({10, 59}), nullptr);
}

}  // namespace
}  // namespace rb::tactics
