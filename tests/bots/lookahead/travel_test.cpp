// Trips by look-ahead, beside the same trips along the graph alone.
#include <gmock/gmock.h>

#include <utility>

#include "bots/brain/roster.h"
#include "bots/nav/crawler.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/travel/trip.h"

namespace rb::lookahead {
namespace {

using test::paint;
using test::room;

struct Course {
  explicit Course(const Map& map)
      : terrain(std::make_shared<const Terrain>(map)), graph(nav::crawl(*terrain).graph) {}

  struct Run {
    tool::TripLog log;
    int rope_ticks = 0;
    int throws = 0;
    int landings = 0;
    int shots = 0;
  };
  Run run(const Style& style, Vec2 from, Vec2 to, std::uint64_t seed = 1) const {
    tool::Trip trip(terrain, graph, {from, tool::goal_at(to, terrain->map()), style, seed});
    Run result;
    while (!trip.over()) {
      trip.tick();
      const Player& player = trip.world().state().players[0];
      result.rope_ticks += int(player.body.hook.caught());
      result.landings += int(player.body.signalled(signal_bit::landed));
      result.shots = player.score.shots;
      result.throws = player.score.hooks;
    }
    result.log = trip.log();
    return result;
  }

  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const nav::Graph> graph;
};

Style style_of(std::string_view character, float skill = 5) {
  static const brain::Roster roster;
  return brain::travel_style(roster.character(character), skill);
}

Style graph_only(const Style& style) { return nav::TravelStyle(style); }

TEST(LookAhead, ChainsSwingsDownALongRoomInWellUnderTheGraphsTime) {
  const Course long_room(room(120, 12));
  const Course::Run walked = long_room.run(graph_only(style_of("daredevil")), {5, 11}, {115, 11});
  int throws = 0;
  int landings = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Course::Run flown = long_room.run(style_of("daredevil"), {5, 11}, {115, 11}, seed);
    ASSERT_TRUE(flown.log.arrived);
    EXPECT_LT(flown.log.ticks(), 0.8 * walked.log.ticks());
    throws += flown.throws;
    landings += flown.landings;
  }
  EXPECT_GT(throws, 4 * landings);
}

TEST(LookAhead, ThrowsTheHookLessOftenWhenAThrowCostsMore) {
  const Course course(tool::generate_map(1));
  const Map& map = course.terrain->map();
  const auto throws = [&](float cost) {
    Style style = style_of("chaser");
    style.weights.throw_cost = cost;
    int count = 0;
    for (const Spawn& spawn : map.spawns) {
      for (const Pickup& pickup : map.pickups) {
        const Course::Run run = course.run(style, spawn.position, pickup.position);
        EXPECT_TRUE(run.log.arrived);
        count += run.throws;
      }
    }
    return count;
  };
  EXPECT_LT(throws(1.5F), 0.8 * throws(0));
}

TEST(LookAhead, TakesAboutTwoThirdsOfTheGraphsTimeOnGeneratedMaps) {
  const Style style = style_of("chaser");
  double flown = 0;
  double walked = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Course course(tool::generate_map(seed));
    const Map& map = course.terrain->map();
    for (const Spawn& spawn : map.spawns) {
      for (const Pickup& pickup : map.pickups) {
        flown += course.run(style, spawn.position, pickup.position).log.ticks();
        walked += course.run(graph_only(style), spawn.position, pickup.position).log.ticks();
      }
    }
  }
  EXPECT_LT(flown / walked, 0.675);
}

TEST(LookAhead, NeverDiesCrossingLavaUnderScatteredHolds) {
  Map map = room(90, 16, Tile::nohook);
  paint(map, 12, 15, 66, 1, Tile::lava);
  for (int x = 16; x < 78; x += 13) paint(map, x, 1, 2, 3, Tile::solid);
  const Course lake(map);
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const tool::TripLog log = lake.run(style_of("daredevil"), {5, 15}, {85, 15}, seed).log;
    EXPECT_TRUE(log.arrived) << seed;
    EXPECT_EQ(log.deaths, 0) << seed;
  }
}

TEST(LookAhead, LeavesLiftsAndSwitchesToTheGraphAndArrivesOnEveryCourse) {
  for (const std::string& name : stock_courses()) {
    const Map map = load_map(name).map;
    if (name == "sealed" || !map.start || !map.goal) continue;
    const Course course(map);
    for (const char* character : {"daredevil", "careful", "shambler"}) {
      const tool::TripLog log = course.run(style_of(character), *map.start, *map.goal).log;
      EXPECT_TRUE(log.arrived && log.deaths == 0) << name << ", " << character;
    }
  }
}

TEST(LookAhead, DoesNotHandASpeedingBodyToTheGraphAmongHazards) {
  const Course map(tool::generate_map(77013));
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const tool::TripLog log = map.run(style_of("chaser"), {81.5F, 26}, {56.5F, 40}, seed).log;
    EXPECT_TRUE(log.arrived && log.deaths == 0) << seed;
  }
}

TEST(LookAhead, RocketJumpsWhereThatIsQuickerAndItsPressesAllowIt) {
  Map map = room(40, 20, Tile::nohook);
  paint(map, 14, 12, 25, 7, Tile::nohook);
  paint(map, 1, 11, 1, 8, Tile::ladder);
  paint(map, 2, 11, 6, 1, Tile::platform);
  map.pickups.push_back({{9, 19}, PickupKind::rocket});
  map.spawns = {{{9, 19}}};
  const Course cliff(map);
  int rocket_jumps = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Course::Run run = cliff.run(style_of("daredevil"), {9, 19}, {20, 12}, seed);
    EXPECT_TRUE(run.log.arrived) << seed;
    rocket_jumps += int(run.shots == 1);
  }
  EXPECT_GE(rocket_jumps, 5);
  EXPECT_EQ(cliff.run(style_of("careful"), {9, 19}, {20, 12}).shots, 0);
}

TEST(LookAhead, IsNotUsedForTravelBelowSkillThree) {
  const Course long_room(room(80, 12));
  const Style style = style_of("chaser", 2);
  EXPECT_EQ(long_room.run(style, {5, 11}, {75, 11}).log.inputs,
            long_room.run(graph_only(style), {5, 11}, {75, 11}).log.inputs);
}

TEST(LookAhead, TheDaredevilIsOnTheRopeMoreThanTwiceAsMuchAsTheCarefulBot) {
  const Course long_room(room(80, 12));
  const auto share = [&](std::string_view character) {
    double rope_ticks = 0;
    double ticks = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
      const Course::Run run = long_room.run(style_of(character), {5, 11}, {75, 11}, seed);
      rope_ticks += run.rope_ticks;
      ticks += run.log.ticks();
    }
    return rope_ticks / ticks;
  };
  EXPECT_GT(share("daredevil"), 0.4);
  EXPECT_LT(share("careful"), 0.2);
}

TEST(LookAhead, DoesNotHangUnderAnIslandWhileItKeepsDroppingItsGoal) {
  std::vector<std::string> rows(10, std::string(30, '.'));
  rows.insert(rows.end(), {"...........S......G...........", "...........########...........",
                           "...........7######F...........", "............7####F............"});
  rows.resize(19, std::string(30, '.'));
  const Course island(test::drawn_map(rows));
  const Terrain& terrain = *island.terrain;
  const auto tactical_map =
      std::make_shared<const tactics::TacticalMap>(island.terrain, island.graph);
  for (const float skill : {3.0F, 5.0F}) {
    const Style style = style_of("ambusher", skill);
    for (int start = 0; start < 16; ++start) {
      MoveController moves(tactical_map, style, start);
      nav::SelfState self{body_at({11.2F + 0.5F * float(start), 16}, terrain, {}),
                          aim_along({0, -1})};
      Tick& tick = self.map_state.tick;
      for (; tick < 40; ++tick) self.body = step(self.body, {button::hook, self.aim}, terrain, {});
      for (; tick < to_ticks(8) && !self.body.grounded(); ++tick) {
        if (tick % 80 == 40) moves.go_to({{start < 8 ? 12.5F : 17.5F, 11}});
        if (tick % 80 == 10) moves.stop();
        const nav::Steering steering = moves.steer(self, {style.limits, style.weights});
        self.aim = steering.aim.value_or(self.aim);
        self.body = step(self.body, {steering.buttons, self.aim}, terrain, {self.map_state});
      }
      EXPECT_TRUE(self.body.grounded()) << "skill " << skill << ", start " << start;
    }
  }
}

TEST(LookAhead, TurnsTheAimNoFasterThanItsSkillAllows) {
  const Course long_room(room(80, 12));
  const Style style = style_of("daredevil", 3);
  Aim aim;
  for (const Input input : long_room.run(style, {75, 11}, {5, 11}).log.inputs) {
    ASSERT_LE(std::abs(turn_between(std::exchange(aim, input.aim), input.aim)), style.turn_rate);
  }
}

}  // namespace
}  // namespace rb::lookahead
