#include <gmock/gmock.h>

#include "bots/brain/roster.h"
#include "game/map/load.h"
#include "server/match/match.h"

namespace rb::race {
namespace {

server::Match race_between(const std::string& course, std::initializer_list<int> skills,
                           Rules rules = {}) {
  rules.mode = Mode::race;
  server::Match match(std::make_shared<const Terrain>(load_map(course).map), rules, 1,
                      std::make_shared<const brain::Roster>());
  for (const int skill : skills) match.add_bot({.skill = skill});
  return match;
}

TEST(RaceBots, OfTheLowestSkillFinishEveryStockCourse) {
  for (const std::string& course : stock_races()) {
    server::Match match = race_between(course, {1}, {.score_limit = 1, .countdown_ticks = 180});
    const WorldState& state = match.world().state();
    while (state.tick() < to_ticks(150) && !is_finished(state.phase)) match.tick();
    EXPECT_EQ(state.winner, 0) << course;
  }
}

TEST(RaceBots, WhoseOwnStyleFindsNoWayStillLeaveTheStart) {
  server::Match match = race_between("summit", {1, 1, 1});
  const WorldState& state = match.world().state();
  const auto all_have_left = [&] {
    return std::ranges::all_of(state.racers.begin(), state.racers.begin() + 3,
                               [](const Racer& racer) { return racer.next_checkpoint > 0; });
  };
  while (state.tick() < to_ticks(60) && !all_have_left()) match.tick();
  EXPECT_TRUE(all_have_left());
}

TEST(RaceBots, TryAgainAndAgainAtAPaceThatRisesWithSkill) {
  server::Match match = race_between("treetops", {1, 3, 5});
  const WorldState& state = match.world().state();
  while (state.tick() < to_ticks(90)) match.tick();
  EXPECT_THAT(ranking(state), testing::ElementsAre(2, 1, 0));
  EXPECT_GT(state.racers[0].best_ticks, 2 * state.racers[2].best_ticks);
  EXPECT_GE(state.players[0].score.points, 1);
  EXPECT_GE(state.players[2].score.points, 6);
}

TEST(RaceBots, StartAfreshAfterTheWarmUp) {
  server::Match match =
      race_between("first-swing", {5}, {.warmup_ticks = 200, .countdown_ticks = 60});
  const WorldState& state = match.world().state();
  while (state.tick() < to_ticks(15)) match.tick();
  EXPECT_EQ(state.players[0].score.points, 1);
}

TEST(RaceBots, StayAtTheStartOfACourseThatHasNoWay) {
  server::Match match = race_between("sealed", {3});
  while (match.world().state().tick() < to_ticks(5)) match.tick();
  EXPECT_EQ(match.world().state().racers[0].stage, RunStage::ready);
}

}  // namespace
}  // namespace rb::race
