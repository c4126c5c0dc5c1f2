// What pads, movers, doors, hazards and teleporters do to a body.
#include <gmock/gmock.h>

#include "tests/game/movement/runner.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

using namespace button;
using test::paint;
using test::room;
using test::Runner;

TEST(JumpPad, ThrowsToItsHeightWithItsPush) {
  Map map = room(60, 40);
  map.jump_pads.push_back({{{6, 38.5F}, {8, 39}}, 20, 10});
  Runner runner(map, {7, 39});
  EXPECT_NEAR(39 - runner.hold(60, 0).highest, 20, 0.6);
  EXPECT_GT(runner.x(), 14);
}

TEST(Mover, CarriesItsRiderAndTakesTheHook) {
  Map map = room(40, 20);
  map.movers.push_back({{{4, 10}, {8, 11}}, {20, -3}, {240}});
  EXPECT_LT(distance(Runner(map, {6, 10}).hold(119, 0).body.position, {26, 7}), 0.3);
  Runner hanger(map, {6, 19});
  EXPECT_EQ(hanger.hold(100, hook, 90).body.hook.state, HookState::in_mover);
  EXPECT_GT(hanger.x(), 16);
}

TEST(Mover, CrushesInsteadOfPushingIntoGround) {
  Map map = room(20, 12);
  map.movers.push_back({{{1, 4}, {9, 5}}, {0, 6}, {120}});
  Runner runner(map, {5, 11});
  EXPECT_EQ(runner.hold(60, 0).body.life_state, LifeState::crushed);
  EXPECT_LE(runner.y(), 11);
}

TEST(Door, ATimedOneLetsThroughOnlyWhileOpen) {
  Map map = room(30, 6);
  map.doors.push_back({{{8, 1}, {9, 5}}, 60, {240, 60}});
  Runner runner(map);
  EXPECT_LT(runner.hold(170, right).x(), 8);
  EXPECT_GT(runner.hold(40, right).x(), 9);
}

TEST(Door, ASwitchOpensItForAWhile) {
  Map map = room(30, 6);
  map.switches.push_back({{{{1, 4}, {2, 5}}}});
  map.doors.push_back({{{8, 1}, {9, 5}}, 90, {}, 0});
  Runner runner(map, {5, 5});
  EXPECT_LT(runner.hold(60, right).x(), 8);
  EXPECT_GT(runner.hold(60, left).hold(120, right).x(), 9);
  EXPECT_GT(runner.hold(200, left).x(), 9);
}

TEST(Hazard, KillsOnlyWhileOn) {
  Map map = room(10, 6);
  map.hazards.push_back({{{1, 1}, {9, 5}}, 30, {120, 40}});
  Runner runner(map);
  EXPECT_EQ(runner.hold(70, 0).body.life_state, LifeState::alive);
  EXPECT_EQ(runner.hold(20, 0).body.life_state, LifeState::hazard);
}

TEST(Hazard, ARotatedOneKillsOnItsBeamAndNotInTheRestOfItsBox) {
  Map map = room(20, 12);
  map.hazards.push_back(
      {{{4, 3}, {12.25F, 11}}, 1, {}, {{4, 3}, {4.25F, 3}, {12.25F, 11}, {12, 11}}});
  Runner runner(map);
  runner.until(right, [](const Body& body) { return body.life_state != LifeState::alive; });
  EXPECT_EQ(runner.body.life_state, LifeState::hazard);
  // The top right corner of the body meets the beam.
  EXPECT_NEAR(runner.x(), 10.5 - body_width / 2, 0.25);
}

TEST(Mover, CarriesItsRiderRoundAClosedPathAndBackAlongAnOpenOne) {
  for (const bool closed : {true, false}) {
    Map map = room(40, 30);
    const MoverPath path({{0, 0}, {12, 0}, {12, -9}}, closed);
    // At 6 tiles a second.
    map.movers.push_back({{{4, 20}, {8, 21}}, {}, {closed ? 360 : 420}, path});
    Runner runner(map, {6, 20});
    EXPECT_LT(distance(runner.hold(119, 0).body.position, {18, 20}), 0.05);
    EXPECT_LT(distance(runner.hold(90, 0).body.position, {18, 11}), 0.05);
    EXPECT_LT(
        distance(runner.hold(75, 0).body.position, closed ? Vec2{12, 15.5F} : Vec2{18, 18.5F}),
        0.05);
    EXPECT_EQ(runner.body.mover, 0);
  }
}

Map room_with_teleporter(Vec2 exit) {
  Map map = room(60, 20);
  map.teleporters.push_back({{{10, 16}, {11, 19}}, exit});
  return map;
}

bool has_teleported(const Body& body) { return body.teleported(); }

TEST(Teleporter, SendsARunnerToItsExitAtTheSameSpeedAndOnItsFeet) {
  Runner runner(room_with_teleporter({40, 19}));
  runner.until(right, has_teleported);
  EXPECT_LT(distance(runner.body.position, {40, 19}), 0.01);
  EXPECT_EQ(runner.body.velocity, (Vec2{12, 0}));
  EXPECT_TRUE(runner.body.grounded());
  EXPECT_FALSE(runner.hold(1, right).body.teleported());
  EXPECT_EQ(runner.damage, 0);
}

TEST(Teleporter, NoSpeedSkipsAThinOne) {
  Map map = room(60, 20);
  map.teleporters.push_back({{{10, 1}, {10.0625F, 19}}, {40, 5}});
  for (int start = 0; start < 20; ++start) {
    Runner runner(map, {3 + 0.15F * start, 10});
    runner.body = pushed(runner.body, {160, 0});
    EXPECT_EQ(runner.hold(5, 0).teleports, 1) << start;
  }
}

TEST(Teleporter, APairWithExitsInsideEachOtherSendsOnlyOnEntering) {
  Map map = room_with_teleporter({40.5F, 19});
  map.teleporters.push_back({{{39, 16}, {42, 19}}, {10.5F, 19}});
  Runner runner(map);
  EXPECT_EQ(runner.until(right, has_teleported).hold(120, 0).teleports, 1);
  EXPECT_EQ(runner.hold(30, right).until(left, has_teleported).teleports, 2);
  EXPECT_NEAR(runner.x(), 10.5, 0.01);
}

TEST(Teleporter, LiftsABodyOutOfTheFloorAndDoesNothingWhenItsExitIsBuried) {
  Runner lifted(room_with_teleporter({40, 19.4F}));
  EXPECT_LE(lifted.until(right, has_teleported).y(), 19);
  EXPECT_EQ(lifted.teleports, 1);

  Map map = room_with_teleporter({40, 12});
  paint(map, 35, 5, 10, 14, Tile::solid);
  Runner refused(map);
  EXPECT_EQ(refused.hold(100, right).teleports, 0);
  EXPECT_GT(refused.x(), 15);
}

TEST(Teleporter, TakesARiderOffItsMoverWithTheMoversSpeed) {
  Map map = room(60, 20);
  map.movers.push_back({{{4, 10}, {8, 11}}, {20, 0}, {240}});
  map.teleporters.push_back({{{14, 7}, {15, 10}}, {40, 5}});
  Runner runner(map, {6, 10});
  runner.until(0, has_teleported);
  EXPECT_EQ(runner.body.mover, -1);
  EXPECT_NEAR(runner.body.velocity.x, 10, 0.05);
}

TEST(Teleporter, LetsGoOfTheRopeUntilTheButtonIsPressedAgain) {
  Map map = room(60, 14);
  map.teleporters.push_back({{{1, 5}, {6, 6}}, {40, 13}});
  Runner runner(map);
  while (runner.teleports == 0 && runner.around.map_state.tick < 200) runner.hold(1, hook, 90);
  EXPECT_EQ(runner.teleports, 1);
  EXPECT_EQ(runner.hold(10, hook, 90).body.hook.state, HookState::spent);
  EXPECT_TRUE(runner.hold(1, 0).hold(8, hook, 90).body.hook.caught());
}

TEST(Teleporter, FreesAHookedPlayerWhoGoesThroughIt) {
  Runner runner(room_with_teleporter({40, 19}));
  Target target{1, {9.5F, 19}};
  runner.around.targets = {&target, 1};
  EXPECT_EQ(runner.hold(8, hook, 0).body.hook.state, HookState::in_player);
  target.position = {40, 19};
  EXPECT_EQ(runner.hold(1, hook, 0).body.hook.state, HookState::spent);
}

}  // namespace
}  // namespace rb
