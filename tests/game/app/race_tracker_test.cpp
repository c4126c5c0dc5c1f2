#include "game/app/race/race_tracker.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>

#include "tests/game/progress/sprint.h"
#include "tests/support/process.h"

namespace rb::app {
namespace {

using view::Ghost;

class TrackedRace : public testing::Test {
 protected:
  TrackedRace() { world.apply({Command::Kind::join, 0}); }

  void show(std::span<const RaceRun> finished = {}) {
    tracker.update({course, world.rules(), world.state()}, 0, finished);
  }
  void press(Input input) {
    world.tick({&input, 1});
    show();
  }
  void finish(const RaceRun& run) {
    for (const Input input : run.inputs) press(input);
    show({&run, 1});
  }
  bool await_bot() {
    *bot_may_finish = true;
    return test::eventually([&] {
      show();
      return tracker.records().bot_ticks.has_value();
    });
  }
  std::optional<Vec2> ghost(Ghost::Kind kind) const {
    const auto found = std::ranges::find(tracker.records().ghosts, kind, &Ghost::kind);
    if (found == tracker.records().ghosts.end()) return {};
    return found->body.position;
  }

  test::ScratchFolder folder;
  std::shared_ptr<const Terrain> course = test::sprint_course();
  std::uint64_t hash = map_hash(course->map());
  World world{course, {.mode = Mode::race}, 0};
  // A search may outlive the test.
  std::shared_ptr<std::atomic<bool>> bot_may_finish = std::make_shared<std::atomic<bool>>(false);
  std::shared_ptr<std::atomic<int>> searches = std::make_shared<std::atomic<int>>(0);
  FindBotRun find = [state = std::pair(bot_may_finish, searches)](
                        const std::shared_ptr<const Terrain>& terrain) -> BotRunSearch {
    ++*state.second;
    return [may_finish = state.first, terrain]() -> std::optional<std::vector<Input>> {
      if (!test::eventually([&] { return may_finish->load(); }, 0.01)) return {};
      return test::sprint_run(terrain, 0).inputs;
    };
  };
  progress::ProfileStore profile{folder.path() / "profile.toml"};
  progress::BestRuns best_runs{folder.path() / "runs"};
  BotRuns bot_runs{find, folder.path() / "cache"};
  RaceTracker tracker{profile, best_runs, bot_runs};
};

TEST_F(TrackedRace, TheBestRunsGhostKeepsStepWithARacerWhoRepeatsIt) {
  const RaceRun run = test::sprint_run(course, 20);
  finish(run);
  EXPECT_THAT(tracker.records().best_splits, testing::IsEmpty()) << "a run is not its own rival";
  press({button::restart});
  EXPECT_THAT(tracker.records().best_splits,
              testing::ElementsAre(world.state().racers[0].best_splits[0], run.inputs.size()));
  for (const Input input : run.inputs) {
    press(input);
    ASSERT_EQ(ghost(Ghost::Kind::best), world.state().players[0].body.position);
  }
}

TEST_F(TrackedRace, AMedalIsGivenEvenWhenTheBotFinishesAfterThePlayer) {
  finish(test::sprint_run(course, 0));
  EXPECT_EQ(profile.profile().courses.at(hash).medal, Medal::none);
  EXPECT_EQ(profile.profile().career.finishes, 1);
  ASSERT_TRUE(await_bot());
  EXPECT_EQ(profile.profile().courses.at(hash).medal, Medal::ace);
  EXPECT_TRUE(ghost(Ghost::Kind::bot));
}

TEST_F(TrackedRace, TheNextLaunchRacesTheStoredRunAndDoesNotSearchAgain) {
  const RaceRun run = test::sprint_run(course, 5);
  finish(run);
  press({button::restart});
  finish(test::sprint_run(course, 25));
  ASSERT_TRUE(await_bot());
  press({button::restart});

  BotRuns later_bot_runs(find, folder.path() / "cache");
  RaceTracker later(profile, best_runs, later_bot_runs);
  ASSERT_TRUE(test::eventually([&] {
    later.update({course, world.rules(), world.state()}, 0, {});
    return later.records().ghosts.size() == 2;
  }));
  EXPECT_EQ(later.records().best_splits.back(), std::ssize(run.inputs));
  EXPECT_EQ(*searches, 1);
}

TEST_F(TrackedRace, AskingForAnotherCourseStopsTheSearchWithoutGivingUpOnIt) {
  EXPECT_TRUE(bot_runs.ask(course->map(), hash).searching);
  // A search that is stopped before its thread first runs would never be counted.
  ASSERT_TRUE(test::eventually([&] { return *searches == 1; }));
  Map other = course->map();
  test::paint(other, 5, 0, 1, 1, Tile::solid);
  ASSERT_TRUE(test::eventually(
      [&] { return bot_runs.ask(other, map_hash(other)).searching && *searches == 2; }));
  EXPECT_TRUE(await_bot());
}

}  // namespace
}  // namespace rb::app
