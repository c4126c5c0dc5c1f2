// Whole bots on the maps of tests/cases, where machinery, mid-air things or a lack of floor once
// stopped them.
#include <gmock/gmock.h>

#include "game/map/load.h"
#include "tests/server/match/scenario.h"
#include "tests/support/paths.h"

namespace rb {
namespace {

struct Totals {
  Score score;
  int stuck_ticks = 0;
};

Totals play_on(const std::string& map, int bots, double seconds, Mode mode = Mode::dm) {
  const tool::MatchSetup setup{{mode}, 1, std::vector<server::BotOrder>(bots, {.skill = 3})};
  server::Match match = tool::start_match(tool::crawl_for_matches("", load_map(map).map), setup,
                                          std::make_shared<const brain::Roster>());
  tool::play_ticks(match, to_ticks(seconds));
  Totals totals;
  for (Seat seat = 0; seat < bots; ++seat) {
    for (int Score::* count : {&Score::frags, &Score::hazard_deaths, &Score::captures}) {
      totals.score.*count += match.world().state().players[seat].score.*count;
    }
    totals.stuck_ticks += match.bot(seat)->stuck.stuck_ticks();
  }
  return totals;
}

std::string hard_map(const std::string& name) {
  return (test::source_folder() / "tests/cases" / (name + ".tmx")).string();
}

TEST(HardMaps, ABotNeverWalksIntoACrusher) {
  EXPECT_EQ(play_on(hard_map("one-crusher"), 1, 300).score.hazard_deaths, 0);
}

TEST(HardMaps, AFlagInTheAirIsCaptured) {
  const Totals totals = play_on(hard_map("flag-two-up"), 1, 120, Mode::ctf);
  EXPECT_GT(totals.score.captures, 20);
  EXPECT_EQ(totals.stuck_ticks, 0);
}

TEST(HardMaps, NobodyIsStuckUnderAPickupInTheAir) {
  EXPECT_EQ(play_on(hard_map("pickup-midair"), 2, 600).stuck_ticks, 0);
}

TEST(HardMaps, ALoneBotIsNeverStuckInTheFoundry) {
  EXPECT_EQ(play_on("foundry", 1, 300).stuck_ticks, 0);
}

TEST(HardMaps, BotsFightWithOnlyJumpPadsOrLaddersUnderThem) {
  for (const char* name : {"trampoline", "ladder-spawn"}) {
    const Totals totals = play_on(hard_map(name), 4, 40);
    EXPECT_GT(totals.score.frags, 10) << name;
    EXPECT_LE(totals.score.hazard_deaths, 2) << name;
  }
}

}  // namespace
}  // namespace rb
