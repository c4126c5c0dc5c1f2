// Whole matches of Outbreak and Rounds, played by bots on a stock arena.
#include <gtest/gtest.h>

#include "game/map/load.h"
#include "tests/server/match/scenario.h"
#include "tools/libraries/tournament/mode_measures.h"

namespace rb {
namespace {

TEST(OutbreakMatch, BotsShootZombiesAndHaulCiviliansAndSoSaveMore) {
  const tool::CrawledMap crawled = tool::crawl_for_matches("wreck", load_map("wreck").map);
  const auto roster = std::make_shared<const brain::Roster>();
  tool::MatchSetup setup{
      {.mode = Mode::outbreak, .outbreak = {.civilians = 50}}, 1, {}, to_ticks(90)};
  const tool::OutbreakMeasures alone = tool::measure_outbreak(crawled, setup, roster);
  setup.bots.assign(3, {.skill = 4});
  const tool::OutbreakMeasures helped = tool::measure_outbreak(crawled, setup, roster);
  EXPECT_EQ(alone.end.civilians, 50);
  EXPECT_GT(alone.end.infected, helped.end.infected + 15);
  EXPECT_GT(helped.end.rescued, alone.end.rescued);
  EXPECT_GT(helped.hauled, 0);
  EXPECT_EQ(alone.calm_deaths + helped.calm_deaths, 0);
}

TEST(RoundsMatch, ABotMovesInAheadOfTheZoneAndOutlastsOneWhoDoesNot) {
  const tool::CrawledMap crawled = tool::crawl_for_matches("hall", test::room(160, 12));
  test::Scenario scenario(crawled, test::unarmed("coward"), {150, 11}, {90, 11}, 1,
                          {.mode = Mode::rounds});
  const RoundState& round = scenario.match.world().state().round;
  for (int second = 0; second < 70 && round.ended_at == never; ++second) scenario.play(60);
  EXPECT_EQ(round.winner, test::Scenario::bot_seat);
  EXPECT_EQ(scenario.bot().vitals.health, max_health);
}

}  // namespace
}  // namespace rb
