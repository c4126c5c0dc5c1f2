#include "server/match/stuck_meter.h"

#include <gtest/gtest.h>

#include <functional>

#include "tests/support/drawn_map.h"

namespace rb::server {
namespace {

using Sample = StuckMeter::Sample;

double stuck_seconds(double seconds, const std::function<Sample(float)>& sample_at) {
  const Map map = test::room(10, 10);
  StuckMeter meter;
  for (int tick = 0; tick < to_ticks(seconds); ++tick) {
    meter.watch(map, sample_at(float(to_seconds(tick))));
  }
  return to_seconds(meter.stuck_ticks());
}

TEST(StuckMeter, ABotThatWantsNothingAndDoesNothingIsStuck) {
  EXPECT_NEAR(stuck_seconds(30, [](float) { return Sample{{5, 5}}; }), 30, 0.1);
}

TEST(StuckMeter, ClaimingToHaveArrivedHidesNothing) {
  EXPECT_NEAR(stuck_seconds(30, [](float) { return Sample{{5, 5}, true, 0, Vec2{5, 5}}; }), 30,
              0.1);
}

TEST(StuckMeter, BouncingOnOneSpotIsBeingStuck) {
  EXPECT_NEAR(stuck_seconds(30, [](float t) { return Sample{{5, 9 * std::abs(std::sin(3 * t))}}; }),
              30, 1);
}

TEST(StuckMeter, AFewSecondsInCoverAShooterAClimberAndTheDeadAreNotStuck) {
  EXPECT_EQ(stuck_seconds(60, [](float t) { return Sample{{10 * std::floor(t / 8), 5}}; }), 0);
  EXPECT_EQ(stuck_seconds(60, [](float t) { return Sample{{5, 5}, true, int(t / 4)}; }), 0);
  EXPECT_EQ(stuck_seconds(60, [](float t) { return Sample{{5, 500 - 5 * t}}; }), 0);
  EXPECT_EQ(stuck_seconds(60, [](float) { return Sample{{5, 5}, false}; }), 0);
}

TEST(StuckMeter, PausesBetweenFruitlessTriesDoNotClearTheCount) {
  const auto tries_and_rests = [](float t) {
    const bool trying = int(t / 2) % 2 == 0;
    return Sample{{5, 5}, true, int(t), trying ? std::optional(Vec2{50, 5}) : std::nullopt};
  };
  EXPECT_NEAR(stuck_seconds(40, tries_and_rests), 20, 0.1);
}

TEST(StuckMeter, TimeThatIsBothBlockedAndIdleCountsOnce) {
  EXPECT_NEAR(stuck_seconds(30, [](float) { return Sample{{5, 5}, true, 0, Vec2{50, 5}}; }), 30,
              0.1);
}

TEST(StuckMeter, ADetourIsProgress) {
  EXPECT_EQ(stuck_seconds(20, [](float t) { return Sample{{5 + 6 * t, 5}, true, 0, Vec2{0, 5}}; }),
            0);
}

}  // namespace
}  // namespace rb::server
