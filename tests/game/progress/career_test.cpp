#include "game/progress/career.h"

#include <gtest/gtest.h>

#include "tests/support/drawn_map.h"

namespace rb::progress {
namespace {

class CareerOfAMatch : public testing::Test {
 protected:
  CareerOfAMatch() {
    scene.state.players.resize(2);
    for (Player& player : scene.state.players) player.present = true;
  }
  bool play(int ticks) {
    scene.state.map_state.tick += ticks;
    return meter.watch(scene, 0);
  }
  Player& self() { return scene.state.players[0]; }

  Scene scene{std::make_shared<const Terrain>(test::room(10, 6))};
  CareerMeter meter;
};

TEST_F(CareerOfAMatch, CountsTheScoreTheTimeAndAWinOnce) {
  play(0);
  self().score = {.frags = 3, .deaths = 1, .shots = 10, .hits = 4, .hooks = 7, .best_streak = 2};
  EXPECT_FALSE(play(100));
  self().score.frags = 4;
  scene.state.phase = Phase::results;
  scene.state.winner = 0;
  EXPECT_TRUE(play(20));
  EXPECT_FALSE(play(500));
  EXPECT_EQ(meter.take(), (Career{.matches = 1,
                                  .wins = 1,
                                  .ticks = 120,
                                  .frags = 4,
                                  .deaths = 1,
                                  .shots = 10,
                                  .hits = 4,
                                  .hooks = 7,
                                  .best_streak = 2}));
  EXPECT_EQ(meter.take(), Career());
}

TEST_F(CareerOfAMatch, GivesAWinToTheWholeTeamAndNoneForADraw) {
  self().team = Team::red;
  scene.state.phase = Phase::results;
  EXPECT_FALSE(has_won(scene.state, 0));
  scene.state.winning_team = Team::red;
  EXPECT_TRUE(has_won(scene.state, 0));
  scene.state.winning_team = Team::blue;
  scene.state.winner = 0;
  EXPECT_FALSE(has_won(scene.state, 0)) << "the best player of the losing team has not won";
}

TEST_F(CareerOfAMatch, LeavesOutWarmUpsWatchingAndResultsThatWereJoined) {
  scene.state.phase = Phase::warmup;
  play(0);
  self().score.frags = 9;
  play(100);
  scene.state.phase = Phase::playing;
  self().spectating = true;
  play(100);
  play(100);
  self().spectating = false;
  scene.state.phase = Phase::results;
  scene.state.winner = 0;
  EXPECT_FALSE(play(1));
  EXPECT_EQ(meter.take(), Career());
}

TEST_F(CareerOfAMatch, CountsCiviliansInAnOutbreakAndNoZombieAsAFrag) {
  scene.rules.mode = Mode::outbreak;
  play(0);
  self().score = {.frags = 30, .captures = 2, .best_streak = 30};
  scene.state.outbreak.rescued = 12;
  play(60);
  EXPECT_EQ(meter.take(), (Career{.ticks = 60, .rescued = 12}));
}

}  // namespace
}  // namespace rb::progress
