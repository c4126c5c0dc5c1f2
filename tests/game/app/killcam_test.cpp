// Which frags are shown again, and how.
#include "game/app/play/killcam.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/game/view/fixed_scenes.h"

namespace rb::app {
namespace {

/// Ada is at this screen. Bo runs right at six tiles a second, and jumps in every frame.
class KillcamTest : public testing::Test {
 protected:
  static constexpr float frame_seconds = 1.0F / 60;

  void frame(bool skip = false) {
    const Tick tick = ++live.state.map_state.tick;
    live.state.players[1].body.position.x += 0.1F;
    live.events.push_back({.tick = tick, .kind = EventKind::jumped, .actor = 1});
    killcam.update(live, frame_seconds, skip, options);
    live.events.clear();
    cuts += int(killcam.cut());
    if (killcam.scene() != nullptr) shown.push_back(*killcam.scene());
  }
  void play(double seconds) {
    for (int i = 0; i < to_ticks(seconds); ++i) frame();
  }
  void frag(Seat killer, Seat victim) {
    play(2.5);
    live.state.players[victim].alive = false;
    live.events.push_back({.kind = EventKind::died, .actor = killer, .target = victim});
  }
  std::vector<Event> shown_events(EventKind kind) const {
    std::vector<Event> events;
    for (const Scene& scene : shown) {
      std::ranges::copy_if(scene.events, std::back_inserter(events),
                           [&](const Event& event) { return event.kind == kind; });
    }
    return events;
  }

  Scene live = test::fight_scene();
  KillcamOptions options;
  Killcam killcam;
  std::vector<Scene> shown;
  int cuts = 0;
};

TEST_F(KillcamTest, FollowsTheKillerShowsEachEventOnceAndEndsBeforeTheRespawn) {
  frag(1, 0);
  play(1.49);
  EXPECT_EQ(killcam.scene(), nullptr);
  EXPECT_EQ(cuts, 2);
  ASSERT_GT(shown.size(), 60U);
  EXPECT_EQ(shown.front().viewer, 1);
  EXPECT_TRUE(shown.front().state.players[0].alive);
  EXPECT_FALSE(shown.back().state.players[0].alive);
  EXPECT_EQ(shown_events(EventKind::died).size(), 1U);
  const std::vector<Event> jumps = shown_events(EventKind::jumped);
  ASSERT_GT(jumps.size(), 60U);
  for (std::size_t i = 1; i < jumps.size(); ++i) EXPECT_EQ(jumps[i].tick, jumps[i - 1].tick + 1);
}

TEST_F(KillcamTest, EndsAtOnceOnARespawnOrASkip) {
  for (const bool skip : {false, true}) {
    frag(1, 0);
    play(0.5);
    ASSERT_NE(killcam.scene(), nullptr);
    live.state.players[0].alive = !skip;
    frame(skip);
    EXPECT_EQ(killcam.scene(), nullptr);
    EXPECT_TRUE(killcam.cut());
    play(0.2);
    EXPECT_EQ(killcam.scene(), nullptr);
  }
}

TEST_F(KillcamTest, IsLongerForAPlayerWhoIsOutOfARound) {
  live = test::rounds_scene();
  frag(1, 0);
  play(4);
  EXPECT_GT(std::ssize(shown), to_ticks(2.4));
  EXPECT_EQ(killcam.scene(), nullptr);
}

TEST_F(KillcamTest, IsNotForOtherPlayersDeathsSuicidesUnseenKillersOrWhenSwitchedOff) {
  live.state.players[3].known = false;
  frag(1, 2);
  frag(0, 0);
  frag(no_seat, 0);
  frag(3, 0);
  play(2);
  options.own_deaths = false;
  frag(1, 0);
  play(2);
  EXPECT_TRUE(shown.empty());
}

TEST_F(KillcamTest, TheLastFragComesOnceInSmoothSlowMotionEvenLongAfterIt) {
  frag(1, 2);
  play(10);
  live.state.phase = Phase::results;
  play(8);
  EXPECT_EQ(cuts, 2);
  EXPECT_EQ(shown_events(EventKind::died).size(), 1U);
  ASSERT_GT(std::ssize(shown), to_ticks(2.5));
  EXPECT_LT(std::ssize(shown), to_ticks(3.5));
  for (std::size_t i = shown.size() - 100; i < shown.size(); ++i) {
    const auto x = [&](std::size_t at) { return shown[at].state.players[1].body.position.x; };
    const auto tick = [&](std::size_t at) {
      return double(shown[at].state.tick()) + shown[at].fraction;
    };
    EXPECT_NEAR(x(i) - x(i - 1), 0.03F, 0.002F);
    EXPECT_NEAR(tick(i) - tick(i - 1), 0.3, 0.02);
  }
}

TEST_F(KillcamTest, AnEarlierFragIsNotPassedOffAsTheLast) {
  live.state.players[3].known = false;
  frag(1, 2);
  frag(1, 3);
  live.state.phase = Phase::results;
  play(2);
  EXPECT_TRUE(shown.empty());
}

TEST_F(KillcamTest, ANewMatchEndsTheReplay) {
  frag(1, 0);
  live.state.phase = Phase::results;
  play(1);
  ASSERT_NE(killcam.scene(), nullptr);
  live = test::fight_scene();
  frame();
  EXPECT_EQ(killcam.scene(), nullptr);
}

}  // namespace
}  // namespace rb::app
