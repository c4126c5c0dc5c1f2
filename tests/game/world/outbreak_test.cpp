// The rules of an outbreak, with walkers that the test places and steers.
#include "game/world/outbreak.h"

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "game/world/outbreak_tuning.h"
#include "tests/game/world/test_world.h"

namespace rb {
namespace {

struct Outbreak : testing::Test {
  ActorId add(Command::Kind kind, float x) {
    match.world.apply({.kind = kind, .position = {x, 19}});
    return walker_id(int(match.state().walkers.size()) - 1);
  }
  ActorId civilian(float x) { return add(Command::Kind::add_civilian, x); }
  /// Returns when it has risen.
  ActorId zombie(float x) {
    const ActorId id = add(Command::Kind::add_zombie, x);
    match.wait(outbreak_tuning.rising_ticks);
    return id;
  }
  void land_at(float x) {
    add(Command::Kind::call_helicopter, x);
    match.wait(outbreak_tuning.coming_ticks + 1);
  }
  void steer(ActorId id, WalkerInput input) { match.walker_inputs[walker_index(id)] = input; }
  const Walker& walker(ActorId id) const { return match.state().walkers.at(walker_index(id)); }
  const OutbreakState& outbreak() const { return match.state().outbreak; }

  test::TestWorld match{test::range_with(), {{5, 19}, {3, 19}}, {.mode = Mode::outbreak}};
};

TEST_F(Outbreak, EachGaitHasItsOwnSpeedOnTheGround) {
  for (const Gait gait : {Gait::stroll, Gait::shamble, Gait::jog, Gait::sprint}) {
    const ActorId id = civilian(10);
    steer(id, {button::right, gait});
    match.wait(30);
    EXPECT_EQ(walker(id).body.velocity.x, ground_speed(gait));
  }
}

TEST_F(Outbreak, AZombiesTouchTurnsACivilianWhoThenTurnsAnother) {
  zombie(30);
  const ActorId first = civilian(30);
  const ActorId second = civilian(40);
  civilian(55);
  match.wait(40);
  EXPECT_EQ(walker(first).kind, WalkerKind::zombie);
  EXPECT_EQ(outbreak().infected, 1);

  steer(first, {button::right, Gait::jog});
  match.wait(outbreak_tuning.rising_ticks - 40);
  EXPECT_EQ(walker(first).body.position.x, 30) << "It cannot move until it has risen.";
  match.wait(to_ticks(3));
  EXPECT_EQ(walker(second).kind, WalkerKind::zombie);
  EXPECT_EQ(std::tuple(outbreak().infected, outbreak().zombies, outbreak().remaining()),
            std::tuple(2, 3, 1));
}

TEST_F(Outbreak, ASprintGetsPastOneIdleZombieButNotThroughMany) {
  civilian(58);
  zombie(20);
  for (int x = 38; x < 48; ++x) zombie(float(x));
  const ActorId runner = civilian(15);
  steer(runner, {button::right, Gait::sprint});
  match.wait(to_ticks(1.5));
  EXPECT_EQ(walker(runner).kind, WalkerKind::civilian);
  match.wait(to_ticks(1.5));
  EXPECT_EQ(walker(runner).kind, WalkerKind::zombie);
}

TEST_F(Outbreak, AZombieBitesAPlayerAndKnocksItBack) {
  zombie(5.3F);
  match.wait(20);
  EXPECT_EQ(match[0].vitals.health, max_health - outbreak_tuning.bite_damage);
  EXPECT_LT(match[0].body.position.x, 4);
}

TEST_F(Outbreak, ShotsPassThroughCiviliansAndAlliesAndKillZombies) {
  const ActorId bystander = civilian(10);
  const ActorId target = zombie(14);
  for (int i = 0; i < 40 && outbreak().zombies > 0; ++i) match.hold(1, 10, button::fire);
  EXPECT_EQ(walker(target).kind, WalkerKind::none);
  EXPECT_EQ(walker(bystander).health, outbreak_tuning.civilian_health);
  EXPECT_EQ(match[0].vitals.health, max_health);
  EXPECT_EQ(match[1].score.frags, 1);
}

TEST_F(Outbreak, TheHelicopterTakesOneLoadOfThoseWhoAreCalm) {
  for (int i = 0; i < 5; ++i) steer(civilian(40), {.panicking = true});
  for (int i = 0; i < 25; ++i) civilian(40);
  add(Command::Kind::call_helicopter, 40);
  match.wait(outbreak_tuning.coming_ticks);
  EXPECT_EQ(outbreak().rescued, 0) << "It is only announced so far.";
  match.wait(outbreak_tuning.boarding_ticks);
  EXPECT_EQ(outbreak().rescued, 3);
  for (int i = 0; i < 5; ++i) EXPECT_EQ(walker(walker_id(i)).kind, WalkerKind::civilian);
  EXPECT_EQ(outbreak().helicopter.status, Helicopter::Status::away);
}

TEST_F(Outbreak, APlayerHaulsAPanickingCivilianAboard) {
  steer(civilian(16), {.panicking = true});
  civilian(50);
  land_at(6);
  match.hold(0, 70, button::hook);
  EXPECT_EQ(outbreak().rescued, 1);
  EXPECT_EQ(match[0].score.captures, 1);
}

TEST_F(Outbreak, ThePlayersWinBySavingTheQuota) {
  civilian(40);
  land_at(40);
  match.wait(to_ticks(1));
  EXPECT_EQ(match.state().phase, Phase::results);
  EXPECT_EQ(match.state().winning_team, match[0].team);
}

TEST_F(Outbreak, ThePlayersLoseWhenTheLastFlightLeavesWithoutIt) {
  civilian(20);
  for (int flight = 0; flight < outbreak_tuning.flights; ++flight) {
    EXPECT_EQ(match.state().phase, Phase::playing);
    land_at(50);
    match.wait(outbreak_tuning.boarding_ticks + outbreak_tuning.leaving_ticks);
  }
  EXPECT_EQ(match.state().phase, Phase::results);
  EXPECT_EQ(match.state().winning_team, zombies_team);
}

TEST(OutbreakSetup, OtherModesIgnoreItsCommands) {
  test::TestWorld match(test::range_with(), {{5, 19}});
  match.world.apply({.kind = Command::Kind::add_zombie, .position = {9, 19}});
  EXPECT_TRUE(match.state().walkers.empty());
}

TEST(OutbreakSetup, AMapWithNoFloorIsRefusedWithTheReason) {
  const Map map = test::drawn_map({"######", "      ", "  s   ", "      ", "~~~~~~"});
  EXPECT_THAT(why_unplayable(map, Mode::outbreak).value_or(""), testing::HasSubstr("a floor"));
  Map trampoline = test::room(20, 10);
  EXPECT_FALSE(why_unplayable(trampoline, Mode::outbreak));
  trampoline.jump_pads.push_back({{{1, 8}, {19, 9}}, 4});
  EXPECT_TRUE(why_unplayable(trampoline, Mode::outbreak));
  EXPECT_EQ(parse_difficulty(" Hard"), Difficulty::hard);
  EXPECT_THROW(parse_difficulty("brutal"), Error);
}

}  // namespace
}  // namespace rb
