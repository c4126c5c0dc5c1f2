// One life a round, and the zone that closes it.
#include "game/world/rounds.h"

#include <gtest/gtest.h>

#include "tests/game/world/test_world.h"

namespace rb {
namespace {

/// Players in a row with railguns that kill, as their first round starts.
test::TestWorld first_round(Mode mode, int players) {
  std::vector<Vec2> places(players);
  for (int i = 0; i < players; ++i) places[i] = {float(10 + 8 * i), 19};
  test::TestWorld match(test::range_with(), places,
                        {.mode = mode, .instagib = true, .score_limit = 2});
  match.wait(round_tuning.freeze_ticks + match_tuning.shield_ticks);
  return match;
}

/// The first player shoots the nearest enemy on its right.
void shoot_next(test::TestWorld& match) {
  match.hold(0, 1, button::fire);
  match.wait(spec(Weapon::railgun).refire_ticks + 20);
}

TEST(Rounds, TheDeadStayOutUntilOneIsLeftAndThenAllComeBack) {
  test::TestWorld match = first_round(Mode::rounds, 3);
  shoot_next(match);
  match.wait(to_ticks(3));
  EXPECT_TRUE(match.state().is_out(1));
  EXPECT_EQ(match[0].score.points, 0) << "Only rounds score.";

  shoot_next(match);
  EXPECT_EQ(match.state().round.winner, 0);
  EXPECT_EQ(match[0].score.points, 1);
  match.wait(round_tuning.pause_ticks);
  EXPECT_EQ(match.state().round.number, 2);
  EXPECT_TRUE(match[1].alive && match[2].alive);
  match.hold(1, 10, button::right);
  EXPECT_EQ(match[1].body.position.x, 18) << "Nobody moves before the round starts.";
}

TEST(Rounds, ATeamWinsWithAnySurvivorAndTheFirstToTheLimitTakesTheMatch) {
  test::TestWorld match = first_round(Mode::team_rounds, 4);
  for (int round = 1; round <= 2; ++round) {
    shoot_next(match);
    EXPECT_TRUE(match.state().round.under_way());
    shoot_next(match);
    EXPECT_EQ(match.state().team_scores, (std::array{round, 0}));
    match.wait(round_tuning.pause_ticks + round_tuning.freeze_ticks + match_tuning.shield_ticks);
  }
  EXPECT_EQ(match.state().phase, Phase::results);
  EXPECT_EQ(match.state().winning_team, Team::red);
}

TEST(Rounds, SpectatingOrChangingTeamGivesNoSecondLife) {
  test::TestWorld match = first_round(Mode::team_rounds, 4);
  shoot_next(match);
  match.world.apply({Command::Kind::spectate, 1});
  match.world.apply({Command::Kind::play, 1, Team::red});
  match.wait(to_ticks(7));
  EXPECT_FALSE(match[1].alive);
}

TEST(Rounds, ANewcomerPlaysAtOnceUnlessTheZoneIsClosing) {
  test::TestWorld match = first_round(Mode::rounds, 2);
  match.world.apply({Command::Kind::join, 2});
  EXPECT_TRUE(match[2].alive);
  match.wait(round_tuning.open_ticks);
  match.world.apply({Command::Kind::join, 3});
  match.wait(to_ticks(2));
  EXPECT_TRUE(match.state().is_out(3));
}

TEST(Rounds, TheZoneEndsARoundInWhichNobodyFightsAndSparesTheOneNearestItsCentre) {
  test::TestWorld match = first_round(Mode::rounds, 3);
  for (int second = 0; second < 62 && match.state().round.under_way(); ++second) match.wait(60);
  EXPECT_EQ(match.state().round.winner, 0);
  EXPECT_EQ(std::ranges::count_if(match.events,
                                  [](const Event& event) {
                                    return event.kind == EventKind::died &&
                                           event.cause == Cause::zone;
                                  }),
            2);
}

TEST(Rounds, ALonePlayerRoamsAndScoresNothing) {
  test::TestWorld match = first_round(Mode::rounds, 1);
  match.wait(to_ticks(70));
  EXPECT_EQ(match.state().round.number, 0);
  EXPECT_TRUE(match[0].alive);
}

}  // namespace
}  // namespace rb
