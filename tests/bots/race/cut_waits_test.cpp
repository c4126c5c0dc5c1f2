#include "bots/race/cut_waits.h"

#include <gtest/gtest.h>

#include "tests/support/drawn_map.h"

namespace rb::race {
namespace {

Map straight_course() {
  Map map = test::room(40, 8);
  map.start = {4, 7};
  map.goal = {36, 7};
  return map;
}

/// Runs right for half a second, stands for these seconds, and runs on to the goal.
std::vector<Press> run_with_a_wait(const Terrain& terrain, int seconds) {
  constexpr std::uint8_t half_second = ticks_per_second / 2;
  constexpr Press run{.held = button::right, .ticks = half_second};
  std::vector<Press> presses{run};
  presses.resize(1 + 2 * std::size_t(seconds), {.ticks = half_second});
  Runner runner(terrain);
  for (const Press& press : presses) play(runner, press, terrain, 320);
  while (!runner.finished(terrain.map()) && play(runner, run, terrain, 320)) presses.push_back(run);
  return presses;
}

TEST(CutWaits, DropsALongWaitAndKeepsAShortRest) {
  const Terrain terrain(straight_course());
  const std::vector<Press> rested = run_with_a_wait(terrain, 2);
  EXPECT_EQ(cut_waits(rested, terrain, 320).size(), rested.size());
  EXPECT_LT(cut_waits(run_with_a_wait(terrain, 40), terrain, 320).size(), rested.size());
}

TEST(CutWaits, KeepsAWaitThatTheRunNeeds) {
  Map map = straight_course();
  map.hazards.push_back(
      {.box = {{20, 1}, {21, 7}}, .on_ticks = to_ticks(8), .cycle = {.period = to_ticks(20)}});
  const Terrain terrain(map);
  const std::vector<Press> waited = run_with_a_wait(terrain, 9);
  ASSERT_GT(waited.size(), 22U);
  EXPECT_EQ(cut_waits(waited, terrain, 320).size(), waited.size());
}

}  // namespace
}  // namespace rb::race
