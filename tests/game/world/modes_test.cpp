#include <gmock/gmock.h>

#include "tests/game/world/test_world.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::range_with;
using test::TestWorld;

TEST(Phases, RunFromWarmUpToTheEndAndWarmUpFragsDoNotCount) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}},
                  {.instagib = true, .score_limit = 1, .warmup_ticks = 200, .countdown_ticks = 60});
  match.hold(0, 1, button::fire);
  match.wait(80);
  EXPECT_EQ(match.state().phase, Phase::countdown);
  EXPECT_EQ(match[0].score.frags, 0);
  match.hold(0, 50, button::right);
  EXPECT_EQ(match[0].body.position.x, 10);
  match.wait(200);
  EXPECT_EQ(match.state().phase, Phase::playing);
  match.hold(0, 2, button::fire);
  EXPECT_EQ(match.state().phase, Phase::results);
  EXPECT_EQ(match.state().winner, 0);
  match.wait(Rules().results_ticks);
  EXPECT_EQ(match.state().phase, Phase::over);
}

TEST(Phases, ATieGoesToSuddenDeathWhichAFragOrItsCapEnds) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}},
                  {.instagib = true, .time_limit_ticks = 100, .sudden_death_ticks = 100});
  EXPECT_EQ(match.state().phase, Phase::sudden_death);
  TestWorld drawn = match;
  drawn.wait(100);
  EXPECT_EQ(std::pair(drawn.state().phase, drawn.state().winner),
            std::pair(Phase::results, no_seat));
  match.hold(1, 2, button::fire, 180);
  EXPECT_EQ(std::pair(match.state().phase, match.state().winner), std::pair(Phase::results, 1));
}

TEST(Teams, ShotsPassThroughMatesUnlessFriendlyFireIsOn) {
  for (const bool friendly_fire : {false, true}) {
    TestWorld match(range_with(), {{10, 19}, {30, 19}, {20, 19}}, {Mode::tdm, true, friendly_fire});
    match.hold(0, 2, button::fire);
    EXPECT_EQ(match[2].alive, !friendly_fire);
    EXPECT_EQ(match.state().team_scores[0], friendly_fire ? -1 : 1);
  }
}

TEST(Teams, AreEvenedAndSpectatorsDoNotPlay) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}, {30, 19}}, {Mode::tdm});
  match.world.apply({Command::Kind::spectate, 1});
  match.wait(match_tuning.balance_ticks + 2);
  EXPECT_NE(match[0].team, match[2].team);
  EXPECT_FALSE(match[1].alive);
  EXPECT_EQ(ranking(match.state()).size(), 2);
}

TestWorld flag_match() {
  Map map = range_with();
  map.flags = {{{5, 19}, Team::red}, {{25, 19}, Team::blue}};
  return {map, {{20, 19}, {50, 19}}, {Mode::ctf, true}};
}

TEST(Flags, AreCapturedByBringingThemHome) {
  TestWorld match = flag_match();
  match.hold(0, 35, button::right);
  EXPECT_EQ(match.state().flags[1].carrier, 0);
  match.hold(0, 130, button::left);
  EXPECT_EQ(match.state().team_scores, (std::array{1, 0}));
  EXPECT_EQ(match[0].score.captures, 1);
  EXPECT_EQ(match.state().flags[1].place, FlagPlace::home);
}

TEST(Flags, ThatAreDroppedGoBackByATouchOrByThemselves) {
  TestWorld match = flag_match();
  match.hold(0, 60, button::right);
  match.hold(1, 2, button::fire, 180);
  ASSERT_EQ(match.state().flags[1].place, FlagPlace::dropped);
  TestWorld left_alone = match;
  left_alone.wait(match_tuning.flag_return_ticks);
  EXPECT_EQ(left_alone.state().flags[1].place, FlagPlace::home);
  match.hold(1, 110, button::left);
  EXPECT_EQ(match.state().flags[1].place, FlagPlace::home);
}

TEST(Flags, CannotBeCapturedWhileTheOwnIsAway) {
  TestWorld match = flag_match();
  match.place(1, {5, 19});
  match.hold(0, 35, button::right);
  match.hold(0, 130, button::left);
  EXPECT_EQ(match.count(EventKind::flag_taken), 2);
  EXPECT_EQ(match.count(EventKind::flag_captured), 0);
}

TEST(Modes, AMapThatLacksSomethingIsRefusedWithTheReason) {
  EXPECT_THAT(test::refusal([] { TestWorld(range_with(), {}, {Mode::ctf}); }),
              testing::HasSubstr("red flag"));
}

TEST(Modes, InstagibLeavesThePickupsOut) {
  const TestWorld match(range_with({PickupKind::rocket}), {{10, 19}}, {.instagib = true});
  EXPECT_FALSE(match[0].loadout.owns(Weapon::rocket));
  EXPECT_EQ(match[0].loadout.held, Weapon::railgun);
}

}  // namespace
}  // namespace rb
