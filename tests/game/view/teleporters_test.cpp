#include "game/view/teleporters.h"

#include <gtest/gtest.h>

#include "tests/game/view/fixed_scenes.h"

namespace rb::view {
namespace {

Teleporter gate_at(float x, float exit_x) { return {{{x, 5}, {x + 1, 7}}, {exit_x, 7}}; }

TEST(TeleporterMarks, AreSharedOnlyByThoseWithOneExitAndByAPairThatLeadToEachOther) {
  Map map;
  map.teleporters = {gate_at(10, 52), gate_at(20, 80), gate_at(30, 80), gate_at(50, 12),
                     gate_at(79, 40)};
  const std::vector<TeleporterMark> marks = teleporter_marks(map);
  EXPECT_EQ(marks[0], marks[3]);
  EXPECT_EQ(marks[1], marks[2]);
  for (const auto& [a, b] : {std::pair{0, 1}, {0, 4}, {1, 4}}) {
    EXPECT_NE(marks[a].colour, marks[b].colour);
    EXPECT_NE(marks[a].symbol, marks[b].symbol);
  }
}

class Teleports : public testing::Test {
 protected:
  Teleports() {
    Map map = test::room(100, 8);
    map.teleporters = {gate_at(10, 80)};
    scene = test::empty_scene(map);
    test::add_player(scene, {"Ada"}, {9.4F, 7}, {1, 0}, Weapon::blaster);
    detector.update(scene);
  }
  Player& player() { return scene.state.players[0]; }
  std::vector<Teleport> move_to(float x) {
    player().body.position.x = x;
    return detector.update(scene);
  }

  Scene scene;
  TeleportDetector detector;
};

TEST_F(Teleports, AreSeenOnceAndWalkingIsNotOne) {
  EXPECT_TRUE(move_to(9.6F).empty());
  const std::vector<Teleport> teleports = move_to(80.2F);
  ASSERT_EQ(teleports.size(), 1);
  EXPECT_EQ(teleports[0].from, Vec2(9.6F, 7));
  EXPECT_EQ(teleports[0].to, Vec2(80.2F, 7));
  EXPECT_TRUE(move_to(80.4F).empty());
}

TEST_F(Teleports, ARespawnAtTheExitIsNotOne) {
  ++player().life;
  EXPECT_TRUE(move_to(80).empty());
}

TEST_F(Teleports, ASeekInAReplayIsNotOne) {
  scene.state.map_state.tick += to_ticks(10);
  EXPECT_TRUE(move_to(80).empty());
}

TEST_F(Teleports, AreSeenAtOneEndWhenTheOtherIsOutOfSight) {
  player().known = false;
  EXPECT_EQ(move_to(0).at(0).to, std::nullopt);
  player().known = true;
  EXPECT_EQ(move_to(80.5F).at(0).from, std::nullopt);
}

}  // namespace
}  // namespace rb::view
