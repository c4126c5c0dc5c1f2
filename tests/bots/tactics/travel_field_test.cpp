#include "bots/tactics/travel_field.h"

#include <gmock/gmock.h>

#include "bots/nav/crawler.h"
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

}  // namespace
}  // namespace rb::tactics
