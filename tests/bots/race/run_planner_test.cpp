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

}  // namespace
}  // namespace rb::race
