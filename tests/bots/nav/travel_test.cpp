#include <gmock/gmock.h>

#include "bots/brain/roster.h"
#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/unreachable.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/travel/trip.h"

namespace rb::nav {
namespace {

using test::paint;
using test::room;

struct Crawled {
  explicit Crawled(const Map& map)
      : terrain(std::make_shared<const Terrain>(map)), graph(crawl(*terrain).graph) {}

  tool::TripOrder order(std::string_view character = "chaser", std::uint64_t seed = 1,
                        float skill = 5) const {
    const Map& map = terrain->map();
    return {map.spawns.front().position, tool::goal_at(*map.goal, map),
            brain::travel_style(roster.character(character), skill), seed};
  }
  tool::TripLog run(const tool::TripOrder& trip) const {
    return tool::Trip(terrain, graph, trip).finish();
  }

  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const Graph> graph;
  brain::Roster roster;
};

MATCHER(ArrivesAlive, "") { return arg.arrived && arg.deaths == 0; }

TEST(Courses, EachIsFinishedWithNoDeathOnTwentySeeds) {
  for (const std::string& name : stock_courses()) {
    const Crawled course(load_map(name).map);
    for (int seed = 1; seed <= 20; ++seed) {
      const tool::TripLog log = course.run(course.order("chaser", seed));
      EXPECT_TRUE(log.deaths == 0 && (name == "sealed" ? log.no_way : log.arrived))
          << name << " " << seed;
    }
  }
}

TEST(Courses, TheCarefulArriveUnhurtAndTheDaredevilsSooner) {
  const Crawled course(load_map("ladder-or-drop").map);
  for (int seed = 1; seed <= 20; ++seed) {
    const auto on_graph = [&](std::string_view character) {
      tool::TripOrder order = course.order(character, seed);
      order.style = nav::TravelStyle(order.style);
      return course.run(order);
    };
    const tool::TripLog careful = on_graph("careful");
    EXPECT_THAT(careful, ArrivesAlive());
    EXPECT_EQ(careful.damage, 0);
    EXPECT_LT(on_graph("daredevil").ticks(), careful.ticks());
  }
}

TEST(Courses, TheAimNeverTurnsFasterThanTheBotCan) {
  const Crawled course(load_map("hook-pit").map);
  const tool::TripOrder order = course.order("chaser", 1, 1);
  const tool::TripLog log = course.run(order);
  EXPECT_THAT(log, ArrivesAlive());
  for (int tick = 1; tick < log.ticks(); ++tick) {
    EXPECT_LE(std::abs(turn_between(log.inputs[tick - 1].aim, log.inputs[tick].aim)),
              order.style.turn_rate);
  }
}

TEST(Travel, SwingAfterSwingCrossesALongPit) {
  Map map = room(110, 13);
  paint(map, 8, 12, 94, 1, Tile::lava);
  map.goal = {106, 12};
  const Crawled pit(map);
  EXPECT_THAT(pit.run(pit.order()), ArrivesAlive());
}

TEST(Travel, APickupInMidAirOverLavaIsFetched) {
  Map map = room(40, 20);
  paint(map, 12, 19, 14, 1, Tile::lava);
  paint(map, 1, 1, 38, 5, Tile::solid);
  map.goal = {19, 12};
  map.pickups.push_back({*map.goal, PickupKind::armor});
  const Crawled hall(map);
  EXPECT_THAT(hall.run(hall.order()), ArrivesAlive());
}

TEST(Travel, ARocketJumpNeedsTheLauncher) {
  Map map = room(60, 30, Tile::nohook);
  paint(map, 28, 22, 6, 7, Tile::nohook);
  map.pickups.push_back({{31, 22}, PickupKind::armor});
  const Crawled unarmed(map);
  EXPECT_EQ(unreachable_items(*unarmed.terrain, unarmed.graph).size(), 1);

  map.goal = {31, 22};
  map.pickups.push_back({map.spawns.front().position, PickupKind::rocket});
  const Crawled armed(map);
  const tool::TripLog log = armed.run(armed.order());
  EXPECT_THAT(log, ArrivesAlive());
  EXPECT_GT(log.damage, 0);
}

TEST(Travel, ABodyDroppedOverLavaSavesItselfWithTheHook) {
  Map map = room(50, 18);
  paint(map, 8, 17, 34, 1, Tile::lava);
  map.goal = {46, 17};
  const Crawled hall(map);
  tool::TripOrder order = hall.order();
  order.from = {25, 6};
  EXPECT_THAT(hall.run(order), ArrivesAlive());
}

TEST(Travel, ThreeSwitchesAreTouchedForThreeDoorsInARow) {
  Map map = room(70, 10, Tile::nohook);
  for (int i = 0; i < 3; ++i) {
    const auto shift = float(i);
    map.switches.push_back({{Box{{1, 8}, {2, 9}}.moved({7 * shift, 0})}});
    map.doors.push_back({Box{{30, 1}, {31, 9}}.moved({4 * shift, 0}), to_ticks(5), {}, i});
  }
  map.spawns = {{{20, 9}}};
  map.goal = {60, 9};
  const Crawled hall(map);
  EXPECT_THAT(hall.run(hall.order()), ArrivesAlive());
}

TEST(Travel, AShutDoorIsABridge) {
  Map map = room(50, 12, Tile::nohook);
  paint(map, 10, 11, 24, 1, Tile::lava);
  map.doors.push_back({{{10, 10}, {34, 11}}, to_ticks(3), {to_ticks(8)}});
  map.goal = {45, 11};
  const Crawled hall(map);
  const tool::TripLog log = hall.run(hall.order());
  EXPECT_THAT(log, ArrivesAlive());
  EXPECT_GT(log.ticks(), to_ticks(5));
}

TEST(Travel, AFloorBesideADiagonalTrackIsAFloor) {
  Map map = room(50, 24, Tile::nohook);
  map.movers.push_back({{{10, 22}, {13, 23}}, {30, -16}, {to_ticks(8)}});
  map.goal = {32, 23};
  const Crawled hall(map);
  EXPECT_THAT(hall.run(hall.order()), ArrivesAlive());
}

TEST(Travel, ARiderJumpsAWallThatWouldSweepItOff) {
  Map map = room(60, 14, Tile::nohook);
  paint(map, 8, 13, 42, 1, Tile::lava);
  paint(map, 28, 10, 1, 2, Tile::nohook);
  map.movers.push_back({{{8, 12}, {12, 13}}, {38, 0}, {to_ticks(14)}});
  map.goal = {56, 13};
  const Crawled lake(map);
  EXPECT_THAT(lake.run(lake.order()), ArrivesAlive());
}

TEST(Travel, AGoalMayBeInMidAirInAHazardOrFarUpALadder) {
  Map map = room(30, 230, Tile::nohook);
  paint(map, 25, 5, 1, 224, Tile::ladder);
  map.hazards.push_back({{{12, 222}, {18, 229}}, 60, {240}});
  for (const Vec2 goal : {Vec2{7, 226}, Vec2{15, 229}, Vec2{25.5F, 215}, Vec2{25.5F, 5}}) {
    map.goal = goal;
    const Crawled hall(map);
    EXPECT_THAT(hall.run(hall.order()), ArrivesAlive()) << goal.x << "," << goal.y;
  }
}

TEST(Travel, AShaftOfSeventyIsClimbed) {
  Map map = room(14, 80, Tile::nohook);
  paint(map, 5, 6, 8, 69, Tile::ice);
  map.goal = {9, 6};
  const Crawled shaft(map);
  EXPECT_THAT(shaft.run(shaft.order()), ArrivesAlive());
}

TEST(Travel, PadAfterPadIsTakenAtJustTheRightSpot) {
  Map map = room(70, 30, Tile::nohook);
  paint(map, 8, 29, 54, 1, Tile::lava);
  for (const int x : {19, 37}) paint(map, x, 28, 3, 2, Tile::nohook);
  map.jump_pads = {{{{6, 28.5F}, {8, 29}}, 8, 12},
                   {{{19, 27.5F}, {22, 28}}, 10, 15},
                   {{{37, 27.5F}, {40, 28}}, 14, 19}};
  map.goal = {66, 29};
  const Crawled lake(map);
  EXPECT_THAT(lake.run(lake.order()), ArrivesAlive());
}

TEST(Crawl, GivesTheSameGraphForAnyNumberOfThreads) {
  const Terrain terrain(tool::generate_map(7, 60, 40));
  EXPECT_EQ(graph_hash(*crawl(terrain, {.threads = 1}).graph),
            graph_hash(*crawl(terrain, {.threads = 5}).graph));
}

TEST(Crawl, FindsNothingUnreachableOnTheArenas) {
  for (const std::string& name : stock_maps()) {
    const Crawled arena(load_map(name).map);
    EXPECT_EQ(unreachable_items(*arena.terrain, arena.graph).size(), 0) << name;
  }
}

}  // namespace
}  // namespace rb::nav
