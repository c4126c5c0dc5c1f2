#include <gmock/gmock.h>

#include "tests/game/world/test_world.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::range_with;
using test::TestWorld;

TEST(Phases, RunFromWarmUpToTheEndAndWarmUpFragsDoNotCount) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}},
                  {.instagib = true, .score_limit = 1, .warmup_ticks = 200, .countdown_ticks = 60});
  stand.hold(0, 1, button::fire);
  stand.wait(80);
  EXPECT_EQ(stand.state().phase, Phase::countdown);
  EXPECT_EQ(stand[0].score.frags, 0);
  stand.hold(0, 50, button::right);
  EXPECT_EQ(stand[0].body.position.x, 10);
  stand.wait(200);
  EXPECT_EQ(stand.state().phase, Phase::playing);
  stand.hold(0, 2, button::fire);
  EXPECT_EQ(stand.state().phase, Phase::results);
  EXPECT_EQ(stand.state().winner, 0);
  stand.wait(Rules().results_ticks);
  EXPECT_EQ(stand.state().phase, Phase::over);
}

TEST(Phases, ATieGoesToSuddenDeathWhichAFragOrItsCapEnds) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}},
                  {.instagib = true, .time_limit_ticks = 100, .sudden_death_ticks = 100});
  EXPECT_EQ(stand.state().phase, Phase::sudden_death);
  TestWorld drawn = stand;
  drawn.wait(100);
  EXPECT_EQ(std::pair(drawn.state().phase, drawn.state().winner),
            std::pair(Phase::results, no_seat));
  stand.hold(1, 2, button::fire, 180);
  EXPECT_EQ(std::pair(stand.state().phase, stand.state().winner), std::pair(Phase::results, 1));
}

TEST(Teams, ShotsPassThroughMatesUnlessFriendlyFireIsOn) {
  for (const bool friendly_fire : {false, true}) {
    TestWorld stand(range_with(), {{10, 19}, {30, 19}, {20, 19}}, {Mode::tdm, true, friendly_fire});
    stand.hold(0, 2, button::fire);
    EXPECT_EQ(stand[2].alive, !friendly_fire);
    EXPECT_EQ(stand.state().team_scores[0], friendly_fire ? -1 : 1);
  }
}

TEST(Teams, AreEvenedAndSpectatorsDoNotPlay) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}, {30, 19}}, {Mode::tdm});
  stand.world.apply({Command::Kind::spectate, 1});
  stand.wait(match_tuning.balance_ticks + 2);
  EXPECT_NE(stand[0].team, stand[2].team);
  EXPECT_FALSE(stand[1].alive);
  EXPECT_EQ(ranking(stand.state()).size(), 2);
}

TestWorld flag_match() {
  Map map = range_with();
  map.flags = {{{5, 19}, Team::red}, {{25, 19}, Team::blue}};
  return {map, {{20, 19}, {50, 19}}, {Mode::ctf, true}};
}

TEST(Flags, AreCapturedByBringingThemHome) {
  TestWorld stand = flag_match();
  stand.hold(0, 35, button::right);
  EXPECT_EQ(stand.state().flags[1].carrier, 0);
  stand.hold(0, 130, button::left);
  EXPECT_EQ(stand.state().team_scores, (std::array{1, 0}));
  EXPECT_EQ(stand[0].score.captures, 1);
  EXPECT_EQ(stand.state().flags[1].place, FlagPlace::home);
}

TEST(Flags, ThatAreDroppedGoBackByATouchOrByThemselves) {
  TestWorld stand = flag_match();
  stand.hold(0, 60, button::right);
  stand.hold(1, 2, button::fire, 180);
  ASSERT_EQ(stand.state().flags[1].place, FlagPlace::dropped);
  TestWorld left_alone = stand;
  left_alone.wait(match_tuning.flag_return_ticks);
  EXPECT_EQ(left_alone.state().flags[1].place, FlagPlace::home);
  stand.hold(1, 110, button::left);
  EXPECT_EQ(stand.state().flags[1].place, FlagPlace::home);
}

TEST(Flags, CannotBeCapturedWhileTheOwnIsAway) {
  TestWorld stand = flag_match();
  stand.place(1, {5, 19});
  stand.hold(0, 35, button::right);
  stand.hold(0, 130, button::left);
  EXPECT_EQ(stand.count(EventKind::flag_taken), 2);
  EXPECT_EQ(stand.count(EventKind::flag_captured), 0);
}

TEST(Modes, AMapThatLacksSomethingIsRefusedWithTheReason) {
  EXPECT_THAT(test::refusal([] { TestWorld(range_with(), {}, {Mode::ctf}); }),
              testing::HasSubstr("red flag"));
}

TEST(Modes, InstagibLeavesThePickupsOut) {
  const TestWorld stand(range_with({PickupKind::rocket}), {{10, 19}}, {.instagib = true});
  EXPECT_FALSE(stand[0].loadout.owns(Weapon::rocket));
  EXPECT_EQ(stand[0].loadout.held, Weapon::railgun);
}

}  // namespace
}  // namespace rb
