#include "game/world/race.h"

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

constexpr Rules race_rules{.mode = Mode::race};

/// A room with a rocket launcher, every kind of timed machine, and a switch with its door.
Map busy_course() {
  Map map = test::room(44, 14);
  map.start = map.spawns.front().position;
  map.goal = {41, 13};
  map.checkpoints = {{{5, 1}, {6, 13}}, {{28, 1}, {29, 13}}};
  map.pickups = {{{4, 13}, PickupKind::rocket}, {{8, 13}, PickupKind::health}};
  map.movers = {{{{5, 9}, {9, 10}}, {9, 0}, {170, 0}}};
  map.switches = {{{{{6, 12}, {7, 13}}}}};
  map.doors = {{{{20, 1}, {21, 13}}, 150, {}, 0}, {{{32, 1}, {33, 13}}, 70, {110, 0}}};
  map.hazards = {{{{14, 1}, {17, 13}}, 70, {130, 0}}};
  return map;
}

TEST(RaceOnline, PredictionIsExactThroughRestartsDeathsAndRocketsAmongOtherRacers) {
  test::TestGateway test(busy_course(), race_rules);
  test::GatewayClient& client = test.join({.conditions = {75}});
  const Seat other = test.add_player();
  Random random(3);
  for (int turn = 0; turn < 110; ++turn) {
    client.controls.held = Buttons(random.below(128) & (turn % 5 != 0 ? ~button::left : ~0));
    client.controls.aim = turned({}, random.below(Aim::steps));
    if (turn % 25 == 24) client.controls.pressed = button::restart;
    test.inputs[other] = {Buttons(random.below(128)), client.controls.aim};
    test.run(0.25);
  }
  for (const EventKind kind : {EventKind::run_reset, EventKind::run_resumed, EventKind::hurt,
                               EventKind::switch_pressed, EventKind::checkpoint_passed}) {
    EXPECT_GT(std::ranges::count(client.events, kind, &Event::kind), 0) << int(kind);
  }
  EXPECT_GT(client.session->stats().predicted, 400);
  EXPECT_EQ(client.session->stats().mispredicted, 0);
}

TEST(RaceOnline, ARestartShowsBeforeTheServerHearsOfIt) {
  test::TestGateway test(busy_course(), race_rules);
  test::GatewayClient& client = test.join({.conditions = {150}});
  client.controls.held = button::right;
  test.run(0.9);
  client.controls = {.pressed = button::restart};
  test.run(0.04);
  const Seat seat = client.session->seat();
  EXPECT_EQ(test.state().racers[seat].stage, RunStage::running);
  EXPECT_EQ(client.scene().state.racers[seat].stage, RunStage::ready);
  EXPECT_NEAR(client.scene().state.players[seat].body.position.x, busy_course().start->x, 0.01);
  test.run(1);
  EXPECT_EQ(std::ranges::count(client.events, EventKind::run_reset, &Event::kind), 1);
}

TEST(RaceOnline, AClientGetsItsRunAsTheServerPlayedItThoughInputsWereLost) {
  Map map = test::room(120, 8);
  map.start = map.spawns.front().position;
  map.goal = {117, 7};
  test::TestGateway test(map, race_rules);
  test::GatewayClient& client = test.join({.conditions = {75, 40, 30}});
  Random random(1);
  test.run(14, [&] {
    client.controls.held = button::right | (random.chance(0.5F) ? button::jump : 0);
    client.controls.aim = turned({}, random.below(Aim::steps));
  });
  const std::vector<RaceRun> runs = client.session->take_runs();
  ASSERT_EQ(runs.size(), 1);
  EXPECT_GT(encode_run(runs[0]).size(), protocol::max_map_part_bytes);
  EXPECT_EQ(verify_run(test.world->terrain(), runs[0]).ticks, test.state().racers[0].best_ticks);
}

TEST(RaceOnline, AReleasedClientIsToldToUpdate) {
  Map map = test::room(20, 8);
  map.start = map.goal = map.spawns.front().position;
  test::TestGateway test(map, race_rules);
  EXPECT_THAT(test.join({.newest_version = 1}).status().message, testing::HasSubstr("update"));
  test.play(map);
  EXPECT_TRUE(test.join({.newest_version = 1}).playing());
}

}  // namespace
}  // namespace rb
