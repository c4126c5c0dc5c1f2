#include "bots/race/run_planner.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "bots/race/race_bot.h"
#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/world/race_run.h"

namespace rb::race {
namespace {

/// The most ticks that a run spends within three tiles of one place.
int longest_stay(const VerifiedRun& run) {
  Vec2 place;
  int stay = 0;
  int longest = 0;
  for (const auto& frame : run.frames) {
    if (distance(place, frame.body.position) > 3) {
      place = frame.body.position;
      stay = 0;
    }
    longest = std::max(longest, ++stay);
  }
  return longest;
}

TEST(RunPlanner, DoesNotSettleForARunThatStandsAbout) {
  const auto terrain = std::make_shared<const Terrain>(load_map("summit").map);
  auto field = std::make_shared<CourseField>(terrain->map());
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    RunPlanner planner(terrain, field, run_style(1), seed);
    while (planner.step(100'000)) {
    }
    field = planner.field();
    const VerifiedRun run = verify_run(terrain, {map_hash(terrain->map()), planner.inputs()});
    EXPECT_LT(longest_stay(run), to_ticks(10)) << "seed " << seed;
  }
}

// Most searches of this style fail on this course, so another search is no cure for a wait.
TEST(RunPlanner, ItsSearchesLeaveOutTheWaitsOfARunnerWhoStayedBehind) {
  const auto terrain = std::make_shared<const Terrain>(load_map("summit").map);
  CourseField field(terrain->map());
  int found = 0;
  for (std::uint64_t seed = 0; seed < 14; ++seed) {
    RunSearch search(*terrain, field, run_style(1), seed);
    while (search.step(100'000)) {
    }
    if (!search.found()) continue;
    ++found;
    const std::vector<Input> inputs = inputs_of(search.run(), run_style(1).turn_rate);
    EXPECT_LT(longest_stay(verify_run(terrain, {map_hash(terrain->map()), inputs})), to_ticks(10))
        << "seed " << seed;
  }
  EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace rb::race
