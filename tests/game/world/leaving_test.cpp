// Spectating, changing team and disconnecting, in the middle of a life.
#include <gmock/gmock.h>

#include "tests/game/world/test_world.h"

namespace rb {
namespace {

using Kind = Command::Kind;
using test::range_with;
using test::TestWorld;

/// Seat 1, on the blue team, has just been hit by seat 0.
TestWorld after_a_hit(Mode mode) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}}, {mode});
  match.hold(0, 1, button::fire);
  match.wait(15);
  EXPECT_LT(match[1].vitals.health, max_health);
  return match;
}

TEST(Leaving, SpectatingAndPlayingAgainIsADeathWithItsWait) {
  TestWorld match = after_a_hit(Mode::dm);
  match.world.apply({Kind::spectate, 1});
  match.world.apply({Kind::play, 1});
  match.wait(match_tuning.respawn_ticks - 1);
  EXPECT_FALSE(match[1].alive);
  EXPECT_EQ(match[1].score.deaths, 1);
  EXPECT_EQ(match[0].score.frags, 1);
  const auto death = std::ranges::find(match.events, EventKind::died, &Event::kind);
  ASSERT_NE(death, match.events.end());
  EXPECT_EQ(std::pair(death->cause, death->actor), std::pair(Cause::forfeit, 0));
  match.wait(1);
  EXPECT_TRUE(match[1].alive);
}

TEST(Leaving, ChangingTeamGivesTheFragToTheOldEnemy) {
  TestWorld match = after_a_hit(Mode::tdm);
  match.world.apply({Kind::play, 1, Team::red});
  match.wait(1);
  EXPECT_FALSE(match[1].alive);
  EXPECT_EQ(match[1].team, Team::red);
  EXPECT_THAT(match.state().team_scores, testing::ElementsAre(1, 0));
}

TEST(Leaving, DisconnectingGivesTheFragOnlyToARecentAttacker) {
  TestWorld match = after_a_hit(Mode::tdm);
  TestWorld later = match;
  match.world.apply({Kind::leave, 1});
  EXPECT_EQ(match[0].score.frags, 1);
  later.wait(match_tuning.credit_ticks + 1);
  later.world.apply({Kind::leave, 1});
  EXPECT_THAT(later.state().team_scores, testing::ElementsAre(0, 0));
}

TEST(Leaving, InAFallCostsThePointThatTheFallWould) {
  TestWorld match(range_with(), {{10, 19}});
  match.place(0, {30, 3});
  match.wait(5);
  match.world.apply({Kind::spectate, 0});
  EXPECT_EQ(match[0].score.points, -1);
  EXPECT_EQ(match[0].score.hazard_deaths, 0);
}

TEST(Leaving, DoesNotShortenTheWaitOfOneWhoIsDead) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}}, {.instagib = true});
  match.hold(0, 1, button::fire);
  match.world.apply({Kind::spectate, 1});
  match.world.apply({Kind::play, 1});
  match.wait(10);
  EXPECT_FALSE(match[1].alive);
  EXPECT_EQ(match[1].score.deaths, 1);
}

TEST(Leaving, IsFreeForOneWhoHasJustSpawned) {
  TestWorld match(range_with(), {{10, 19}}, {Mode::tdm});
  match.place(0, {10, 19});
  match.world.apply({Kind::play, 0, Team::blue});
  EXPECT_TRUE(match[0].alive);
  EXPECT_EQ(match[0].score, Score{});
}

/// The event by which a client that flies seat 0's projectile learns that it is gone.
void expect_end_of_flight(const TestWorld& match) {
  EXPECT_THAT(match.state().projectiles, testing::IsEmpty());
  const auto fired = std::ranges::find(match.events, EventKind::fired, &Event::kind);
  const auto ended = std::ranges::find(match.events, EventKind::exploded, &Event::kind);
  ASSERT_NE(fired, match.events.end());
  ASSERT_NE(ended, match.events.end());
  EXPECT_EQ(ended->actor, 0);
  EXPECT_EQ(ended->tick - ended->amount, fired->tick);
}

TEST(Projectiles, AreAnnouncedAsGoneWhenTheirOwnerLeaves) {
  for (const Kind kind : {Kind::leave, Kind::spectate}) {
    TestWorld match(range_with(), {{10, 19}});
    match.hold(0, 3, button::fire);
    match.world.apply({kind, 0});
    match.wait(1);
    expect_end_of_flight(match);
  }
}

TEST(Projectiles, AreAnnouncedAsGoneAtAChangeOfPhase) {
  const int ticks = match_tuning.shield_ticks + 5;
  for (const Rules& rules : {Rules{.time_limit_ticks = ticks}, Rules{.warmup_ticks = ticks}}) {
    TestWorld match(range_with(), {{10, 19}}, rules);
    match.hold(0, 5, button::fire);
    expect_end_of_flight(match);
  }
}

TEST(Modes, AreListedFromTheirTable) {
  EXPECT_EQ(mode_list(), "dm, tdm, ctf, race, outbreak, rounds or team-rounds");
  ASSERT_EQ(mode_titles().size(), mode_names().size());
  for (const std::string_view name : mode_names()) EXPECT_EQ(mode_name(parse_mode(name)), name);
  EXPECT_FALSE(has_teams(Mode::dm));
  EXPECT_TRUE(has_teams(Mode::tdm) && !has_flags(Mode::tdm));
  EXPECT_TRUE(has_teams(Mode::ctf) && has_flags(Mode::ctf));
}

}  // namespace
}  // namespace rb
