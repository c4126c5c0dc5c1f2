// Travel among crushers, doors, hazards, movers and teleporters.
#include "bots/nav/safe_time.h"
#include "tests/bots/nav/crawled.h"

namespace rb::nav {
namespace {

using test::paint;
using test::room;

/// Five tiles high inside, with nothing to hook, and a goal at the far end.
Map corridor(int length) {
  Map map = room(length, 7, Tile::nohook);
  map.goal = {float(length) - 2, 6};
  return map;
}

Cycle cycle_of(double seconds, double phase) {
  const int period = to_ticks(seconds);
  return {period, Cycle{period}.at(Tick(phase * period))};
}

void add_crusher(Map& map, int x, int width, Cycle cycle) {
  map.movers.push_back({{{float(x), 1}, {float(x + width), 2}}, {0, 4}, cycle});
}

/// Lava from x = 7 to the last 7 columns, and nothing to hook. The shores are at y = 9.
Map lava_channel(int width) {
  Map map = room(width, 14, Tile::nohook);
  paint(map, 1, 9, 6, 4, Tile::nohook);
  paint(map, width - 7, 9, 6, 4, Tile::nohook);
  paint(map, 7, 12, width - 14, 1, Tile::lava);
  map.spawns = {{{3, 9}}};
  map.goal = {float(width) - 4, 9};
  return map;
}

TEST(Cases, EachCourseIsFinishedAlive) {
  for (const char* name : {"three-crushers", "door-stepping-stone", "airlock", "shaft-100",
                           "roof-150", "shaft-7-wide"}) {
    EXPECT_TRUE(CrawledMap(case_map(name)).is_finished_alive()) << name;
  }
}

TEST(Crushers, ARowWithUnrelatedPeriodsIsPassedByWaitingInTheGaps) {
  Map map = corridor(50);
  for (int i = 0; i < 9; ++i)
    add_crusher(map, 6 + 4 * i, 3, cycle_of(1.5 + 0.35 * (i * 4 % 5), 0.37 * i));
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(12));
}

TEST(Crushers, ARowWithNoGapsIsPassedByStoppingAndStarting) {
  Map map = corridor(36);
  for (int i = 0; i < 6; ++i) add_crusher(map, 6 + 3 * i, 3, cycle_of(3, -0.3 * i));
  EXPECT_TRUE(CrawledMap(map).is_finished_alive());
}

TEST(Crushers, ABotGoingToAndFroIsNeverCaught) {
  SteeredBody bot(CrawledMap(case_map("one-crusher")), {2, 6});
  int crossings = 0;
  // It changes its mind at odd moments, as a bot in a fight does.
  for (int trip = 0; trip < 60; ++trip) {
    const float side = bot.self.body.position.x - 20;
    bot.navigator.go_to({{trip % 2 == 0 ? 25.0F : 15.0F, 6}});
    bot.play(0.5 + 0.13 * (trip % 17));
    crossings += int(side * (bot.self.body.position.x - 20) < 0);
  }
  EXPECT_TRUE(bot.alive());
  EXPECT_GT(crossings, 20);
}

TEST(Crushers, ABotPutUnderOrOnTopOfOneGetsAway) {
  const CrawledMap crawled(case_map("one-crusher"));
  SteeredBody under(crawled, {20, 6});
  SteeredBody on_top(crawled, {2, 6});
  on_top.self.map_state.tick = 60;
  on_top.self.body = body_at({20, 5}, *crawled.terrain, on_top.self.map_state);
  ASSERT_EQ(on_top.self.body.mover, 0);
  for (SteeredBody* bot : {&under, &on_top}) {
    bot->play(5);
    EXPECT_TRUE(bot->alive());
  }
}

TEST(Gaps, OneTileBetweenHazardsIsEnoughOffTheGridAndOnIce) {
  for (const Tile ground : {Tile::nohook, Tile::ice}) {
    Map map = corridor(30);
    paint(map, 0, 6, 30, 1, ground);
    for (int i = 0; i < 3; ++i) {
      const Box box = Box{{10.25F, 1}, {11.25F, 6}}.moved({2 * float(i), 0});
      map.hazards.push_back({box, to_ticks(3), cycle_of(4, 0.5 * i)});
    }
    EXPECT_TRUE(CrawledMap(map).is_finished_alive()) << int(ground);
  }
}

TEST(Doors, ShutOnesAreSteppingStonesOneAfterAnother) {
  Map map = lava_channel(56);
  for (int i = 0; i < 6; ++i) {
    const Box box = Box{{11, 9}, {13, 10}}.moved({7 * float(i), -float(i % 2)});
    map.doors.push_back({box, to_ticks(2), cycle_of(4, -0.3 * i)});
  }
  EXPECT_TRUE(CrawledMap(map).is_finished_alive());
}

TEST(Doors, ABotOnOneLeavesBeforeItOpensOverLava) {
  Map map = lava_channel(24);
  map.doors.push_back({{{11, 9}, {14, 10}}, to_ticks(1), cycle_of(4, 0.5)});
  const CrawledMap crawled(map);
  const Floor& top = crawled.graph->floors()[crawled.graph->floors().at({12, 9})];
  EXPECT_EQ(safe_until(map, top, {}), to_ticks(2));
  SteeredBody bot(crawled, {12, 9});
  bot.play(6);
  EXPECT_TRUE(bot.alive());
}

TEST(Doors, ABotShutInOverATrapdoorWaitsToFallThrough) {
  Map map = room(30, 20, Tile::nohook);
  paint(map, 1, 1, 9, 8, Tile::nohook);
  paint(map, 13, 1, 16, 8, Tile::nohook);
  map.doors.push_back({{{10, 8}, {13, 9}}, to_ticks(1), cycle_of(5, 0.5)});
  map.spawns = {{{11.5F, 8}}};
  map.goal = {25, 19};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive());
}

TEST(Movers, AFerryIsBoardedOnlyWhenItWillPassAHazardThatIsOff) {
  Map map = lava_channel(56);
  map.movers.push_back({{{7, 9}, {11, 10}}, {38, 0}, cycle_of(10, 0)});
  map.hazards.push_back({{{27, 1}, {29, 9}}, to_ticks(4), cycle_of(7, 0)});
  EXPECT_TRUE(CrawledMap(map).is_finished_alive());
}

TEST(Movers, ALiftIsLeftBeforeItMeetsTheCeiling) {
  Map map = room(30, 30, Tile::nohook);
  paint(map, 14, 8, 15, 21, Tile::nohook);
  map.movers.push_back({{{10, 28}, {14, 29}}, {0, -27}, cycle_of(6, 0)});
  map.goal = {25, 8};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive());
}

TEST(Movers, LandingOnTheEndOfALiftJustUnderALedgeIsNotSafe) {
  Map map = room(30, 30, Tile::nohook);
  paint(map, 14, 8, 15, 3, Tile::nohook);
  map.movers.push_back({{{10, 28}, {14, 29}}, {0, -20}, cycle_of(4, 0)});
  const CrawledMap crawled(map);
  SelfState self;
  self.map_state.tick = 92;  // A rider's head is about to be level with the ledge.
  const FollowContext context{*crawled.terrain, *crawled.graph, self};
  for (const float x : {12.0F, 13.9F}) {
    const Body body =
        body_at({x, mover_box(map.movers[0], 92).min.y}, *crawled.terrain, self.map_state);
    ASSERT_EQ(body.mover, 0);
    const Outcome landing{body, 0, 0, true, crawled.graph->floors().under(body), x};
    EXPECT_EQ(is_safe(landing, 0, {}, context), x == 12) << x;
  }
}

TEST(Movers, OneOnAPathIsRiddenRoundItsCorners) {
  for (const bool closed : {false, true}) {
    Map map = lava_channel(44);
    const MoverPath path({{0, 0}, {8, -4}, {20, -4}, {27, 0}}, closed);
    map.movers.push_back({{{7, 9}, {10, 10}}, {}, cycle_of(9, 0), path});
    EXPECT_TRUE(CrawledMap(map).is_finished_alive(3)) << closed;
  }
}

TEST(Movers, AnotherOnTheSamePathIsADangerOnlyIfItCatchesUp) {
  for (const double seconds : {10, 7}) {
    Map map = room(40, 30, Tile::nohook);
    const MoverPath loop({{0, 0}, {20, 0}, {20, 15}, {0, 15}}, true);
    map.movers = {{{{5, 8}, {8, 9}}, {}, cycle_of(10, 0), loop},
                  {{{5, 8}, {8, 9}}, {}, cycle_of(seconds, 0.75), loop}};
    const Floors floors{Terrain(map)};
    const Floor& top = floors[floors.size() - 2];
    EXPECT_EQ(top.unsafe, seconds != 10);
    EXPECT_EQ(safe_until(map, top, {}) == forever, seconds == 10);
  }
}

TEST(Hazards, OneThatIsAlwaysOnIsJumpedAndOnlyItsOutlineIsAvoided) {
  Map map = room(40, 12, Tile::nohook);
  map.goal = {37, 11};
  map.hazards.push_back({{{10, 10}, {13, 11}}, 1, {1}});
  // This one's box reaches the floor, but its outline leaves room to walk beneath.
  map.hazards.push_back({{{20, 1}, {30, 11}}, 1, {1}, {{20, 1}, {21, 1}, {30, 8}, {29, 8}}});
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(1));
}

TEST(Teleporters, APairWithExitsInsideEachOtherLeadsBothWays) {
  Map map = corridor(40);
  paint(map, 20, 1, 1, 5, Tile::nohook);
  map.teleporters = {{{{19, 4}, {20, 6}}, {21.5F, 6}}, {{{21, 4}, {22, 6}}, {19.5F, 6}}};
  const CrawledMap crawled(map);
  EXPECT_TRUE(crawled.is_finished_alive(1));
  EXPECT_TRUE(crawled.travel({37, 6}, {{3, 6}}).arrived);
}

TEST(Teleporters, AShortCutIsTakenThoughItLiesAwayFromTheGoal) {
  Map map = corridor(200);
  map.spawns = {{{40, 6}}};
  map.teleporters = {{{{1, 4}, {2, 6}}, {192, 6}}};
  const tool::TripLog log = CrawledMap(map).travel({40, 6}, {*map.goal});
  EXPECT_TRUE(log.arrived);
  EXPECT_LT(log.ticks(), walking_ticks(60));
}

TEST(Teleporters, OneInMidAirOverLavaIsSwungInto) {
  Map map = room(80, 24);
  paint(map, 50, 1, 1, 22, Tile::nohook);
  paint(map, 6, 22, 44, 1, Tile::lava);
  paint(map, 1, 14, 5, 9, Tile::solid);
  map.spawns = {{{3, 14}}};
  map.teleporters = {{{{38, 9}, {39, 11}}, {60, 10}}};
  map.goal = {75, 23};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(2));
}

}  // namespace
}  // namespace rb::nav
