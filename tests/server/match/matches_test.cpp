#include <gmock/gmock.h>

#include <set>

#include "engine/core/text.h"
#include "game/map/load.h"
#include "tests/server/match/scenario.h"

namespace rb {
namespace {

class Arena : public testing::TestWithParam<std::string> {};

TEST_P(Arena, EightBotsReachTheScoreLimitInEachMode) {
  const tool::CrawledMap crawled = tool::crawl_for_matches("", load_map(GetParam()).map);
  for (const Mode mode : {Mode::dm, Mode::tdm, Mode::ctf}) {
    if (why_unplayable(crawled.map(), mode)) continue;
    // There is no time limit, so only a score can end the match.
    const Rules rules{.mode = mode,
                      .score_limit = has_flags(mode) ? 1 : 5,
                      .countdown_ticks = 60,
                      .results_ticks = 60};
    server::Match match = tool::start_match(crawled, {rules, 1, {8, {.skill = 3}}},
                                            std::make_shared<const brain::Roster>());
    const WorldState& state = match.world().state();
    tool::play_ticks(match, to_ticks(900), [&] { return state.phase != Phase::over; });
    EXPECT_EQ(state.phase, Phase::over) << mode_name(mode);
    int scored = 0;
    for (const Player& player : state.players) {
      scored += has_flags(mode) ? player.score.captures : player.score.frags;
    }
    EXPECT_GE(scored, rules.score_limit) << mode_name(mode);
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, Arena,
                         testing::Values("canopy", "foundry", "glacier", "gulch", "orrery",
                                         "shrine", "skyway", "wreck", "tower"));

TEST(Seats, SixtyFourPlayAndNamesAreMadeUniqueBetweenCodePoints) {
  server::Match match(std::make_shared<const Terrain>(test::room(20, 8)), {}, 1,
                      std::make_shared<const brain::Roster>());
  std::set<std::string> names;
  while (const std::optional<Seat> seat = match.add_human({"aéééééééééééé"})) {
    const std::string& name = match.world().state().players[*seat].identity.name;
    EXPECT_EQ(clean_text(name, max_name_bytes), name);
    names.insert(name);
  }
  EXPECT_EQ(names.size(), 64);
}

}  // namespace
}  // namespace rb
