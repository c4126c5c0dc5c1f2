// Where other players are drawn between two snapshots.
#include <gtest/gtest.h>

#include "game/client/interpolation_buffer.h"
#include "tests/support/drawn_map.h"

namespace rb::client {
namespace {

struct Interpolation : testing::Test {
  static Map map_with_teleporter() {
    Map map = test::room(60, 14);
    map.teleporters.push_back({.box = {{20, 11}, {21, 13}}, .exit = {50, 13}});
    return map;
  }
  void add(Tick tick, float x, int aim = 0, std::uint8_t life = 1) {
    WorldState state;
    state.map_state.tick = tick;
    Player& player = state.players.emplace_back();
    player.present = player.alive = true;
    player.life = life;
    player.body.position = {x, 13};
    player.input.aim = {std::uint16_t(aim)};
    buffer.add(state);
  }
  Player drawn_at(double tick) { return buffer.play_to(tick, events).players.at(0); }

  Terrain terrain{map_with_teleporter()};
  InterpolationBuffer buffer{terrain};
  std::vector<Event> events;
};

TEST_F(Interpolation, PositionSpeedAndAimLieBetweenTwoSnapshotsAcrossALostOne) {
  add(10, 5, 3500);
  add(14, 6, 300);
  const Player player = drawn_at(11);
  EXPECT_FLOAT_EQ(player.body.position.x, 5.25F);
  EXPECT_FLOAT_EQ(player.body.velocity.x, 15);
  EXPECT_EQ(player.input.aim, Aim{0});
  EXPECT_FLOAT_EQ(buffer.targets(13, 20).at(0).position.x, 5.75F);
}

TEST_F(Interpolation, WhenSnapshotsStopAPlayerGoesOnForThreeTicksAndThenWaits) {
  add(10, 5);
  add(12, 6);
  EXPECT_FLOAT_EQ(drawn_at(13).body.position.x, 6.5F);
  EXPECT_FLOAT_EQ(drawn_at(40).body.position.x, 7.5F);
}

TEST_F(Interpolation, ARespawnIsNotDrawnAsAMovement) {
  add(10, 5, 0, 1);
  add(12, 40, 0, 2);
  EXPECT_EQ(drawn_at(11.5).body.position.x, 5);
  EXPECT_EQ(drawn_at(13).body.position.x, 40);
}

TEST_F(Interpolation, ATeleportIsNotDrawnAsAMovementButPassingATeleporterIs) {
  add(2, 17.5F);
  add(10, 19.5F);
  add(12, 50.25F);
  EXPECT_EQ(drawn_at(6).body.position.x, 18.5F);
  EXPECT_EQ(drawn_at(11).body.position.x, 19.5F);
  EXPECT_EQ(buffer.targets(11, 11).at(0).position.x, 19.5F);
  EXPECT_EQ(drawn_at(13).body.position.x, 50.25F);
}

TEST_F(Interpolation, EventsComeOutOnceAndInOrderWhenTheirTickIsDrawn) {
  add(10, 5);
  add(20, 5);
  for (const Tick tick : {16, 13}) buffer.add(Event{.tick = tick});
  drawn_at(11.5);
  EXPECT_TRUE(events.empty());
  drawn_at(17);
  drawn_at(18);
  EXPECT_EQ(events, (std::vector<Event>{{.tick = 13}, {.tick = 16}}));
}

}  // namespace
}  // namespace rb::client
