#include <gmock/gmock.h>

#include "game/weapons/tuning.h"
#include "tests/game/world/test_world.h"

namespace rb {
namespace {

using button::fire;
using test::range_with;
using test::TestWorld;

/// Seat 0 holds the weapon, and seat 1 stands `range` to its right.
TestWorld duel(PickupKind kind, float range) {
  TestWorld match(range_with({kind}), {{10, 19}, {10 + range, 19}});
  match.hold(0, switch_ticks + 1, select_button(*weapon_of(kind)));
  return match;
}

int damage_of_one_shot(PickupKind kind, float range, float aim = 0) {
  TestWorld match = duel(kind, range);
  match.hold(0, 1, fire, aim);
  match.wait(95);
  return match[0].score.damage_dealt;
}

TEST(Weapons, TheBlasterReloadsItselfAndNeverRunsDry) {
  TestWorld match(range_with(), {{10, 19}});
  match.hold(0, to_ticks(60), fire);
  EXPECT_GT(match[0].score.shots, 200);
  EXPECT_EQ(match.count(EventKind::reload_started),
            match[0].score.shots / spec(Weapon::blaster).magazine);
}

TEST(Weapons, TheShotgunIsBestCloseAndTheRailgunFar) {
  EXPECT_EQ(damage_of_one_shot(PickupKind::shotgun, 2), 90);
  EXPECT_LT(damage_of_one_shot(PickupKind::shotgun, 14), 40);
  EXPECT_EQ(damage_of_one_shot(PickupKind::shotgun, 20), 0);
  EXPECT_EQ(damage_of_one_shot(PickupKind::railgun, 45), spec(Weapon::railgun).damage);
}

TEST(Weapons, ARocketsExplosionHurtsWhomItMisses) {
  EXPECT_EQ(damage_of_one_shot(PickupKind::rocket, 10), spec(Weapon::rocket).damage);
  EXPECT_THAT(damage_of_one_shot(PickupKind::rocket, 10, -5.5F),
              testing::AllOf(testing::Gt(10), testing::Lt(70)));
}

TEST(Weapons, ARocketJumpGoesHigherAndCostsHealth) {
  TestWorld match = duel(PickupKind::rocket, 40);
  match.hold(0, 1, fire | button::jump, -90);
  match.hold(0, 30, button::jump, -90);
  EXPECT_LT(match[0].body.position.y, 19 - 8);
  EXPECT_THAT(match[0].vitals.health, testing::AllOf(testing::Gt(50), testing::Lt(100)));
}

TEST(Weapons, AGrenadeBouncesUntilItsFuseEnds) {
  TestWorld match = duel(PickupKind::grenade, -8);
  match.hold(0, 1, fire, 10);
  match.wait(spec(Weapon::grenade).fuse_ticks - 3);
  EXPECT_GT(match.count(EventKind::bounced), 0);
  EXPECT_EQ(match.count(EventKind::exploded), 0);
  match.wait(5);
  EXPECT_EQ(match.count(EventKind::exploded), 1);
}

TEST(Weapons, AmmunitionRunsOutAndTheWeaponIsPutAway) {
  TestWorld match = duel(PickupKind::railgun, 40);
  match.hold(0, 20, button::right);
  match.hold(0, to_ticks(20), fire, 90);
  EXPECT_EQ(std::ranges::count_if(match.events,
                                  [](const Event& event) {
                                    return event.kind == EventKind::fired &&
                                           event.weapon == Weapon::railgun;
                                  }),
            spec(Weapon::railgun).pickup_rounds);
  EXPECT_EQ(match[0].loadout.held, Weapon::blaster);
}

TEST(Weapons, AShotMeetsWhatItsOwnerWasLookingAtUpToTheCap) {
  for (const auto& [rewind, cap, hits] : {std::tuple{20, 24, 1}, {0, 24, 0}, {20, 3, 0}}) {
    TestWorld match(range_with(), {{10, 19}, {30, 19}}, {.instagib = true, .rewind_ticks = cap});
    match.hold(1, 19, button::jump);
    match.inputs[0] = {fire, {}, std::uint8_t(rewind)};
    match.wait(1);
    EXPECT_EQ(match[0].score.frags, hits) << rewind << " " << cap;
  }
}

TEST(Pickups, ArmorTakesAShareAndThePowerUpDoublesForAWhile) {
  TestWorld match(range_with({PickupKind::armor, PickupKind::powerup}), {{10, 19}, {20, 19}});
  match.hold(0, 1, fire);
  match.hold(1, 1, fire, 180);
  match.wait(20);
  const int damage = spec(Weapon::blaster).damage;
  EXPECT_EQ(match[1].vitals.health, 100 - 2 * damage);
  EXPECT_EQ(match[0].vitals.health + match[0].vitals.armor, 150 - damage);
  EXPECT_LT(match[0].vitals.armor, 50);
  match.wait(combat_tuning.power_ticks);
  EXPECT_EQ(match[0].vitals.power_ticks, 0);
}

TEST(Pickups, HealthWaitsForOneWhoIsHurtAndComesBack) {
  TestWorld match(range_with({PickupKind::health}), {{10, 19}, {20, 19}});
  EXPECT_EQ(match.count(EventKind::picked_up), 0);
  match.hold(1, 30, fire, 180);
  match.wait(combat_tuning.health_respawn_ticks - 60);
  EXPECT_EQ(match.count(EventKind::picked_up), 1);
  EXPECT_LT(match[0].vitals.health, 100);
  match.wait(120);
  EXPECT_EQ(match[0].vitals.health, 100);
}

TEST(Credit, PullingSomeoneIntoLavaIsAFrag) {
  Map map = range_with();
  test::paint(map, 12, 19, 8, 1, Tile::lava);
  TestWorld match(map, {{9, 19}, {21, 19}});
  match.hold(0, 24, button::hook);
  match.hold(0, 50, 0);
  EXPECT_EQ(match[0].score.frags, 1);
  EXPECT_EQ(match[1].score.hazard_deaths, 0);
}

TEST(Credit, WalkingIntoLavaIsAHazardDeath) {
  Map map = range_with();
  test::paint(map, 12, 19, 8, 1, Tile::lava);
  TestWorld match(map, {{9, 19}, {40, 19}});
  match.hold(0, 60, button::right);
  EXPECT_EQ(match[0].score.hazard_deaths, 1);
  EXPECT_EQ(match[0].score.points, -1);
  EXPECT_EQ(match[1].score.frags, 0);
}

TEST(Credit, WhoeverSoftenedTheVictimAssists) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}, {30, 19}});
  match.hold(2, 35, fire, 180);
  match.hold(0, 70, fire);
  EXPECT_EQ(match[0].score.frags, 1);
  EXPECT_EQ(match[2].score.assists, 1);
  EXPECT_EQ(match.count(EventKind::assisted), 1);
}

TEST(Credit, QuickFragsAreMultiKillsAndFiveAStreak) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}, {22, 19}, {24, 19}, {26, 19}, {28, 19}},
                  {.instagib = true});
  match.hold(0, to_ticks(10), fire);
  EXPECT_GE(match[0].score.best_streak, 5);
  EXPECT_GE(match.count(EventKind::multi_kill), 2);
  EXPECT_EQ(match.count(EventKind::streak), 1);
}

TEST(Falls, HurtThroughArmor) {
  Map map = test::room(20, 40);
  map.pickups.push_back({{10, 17}, PickupKind::armor});
  const TestWorld match(map, {{10, 17}});
  EXPECT_NEAR(match[0].vitals.health, 75, 3);
}

TEST(Spawns, ProtectBriefly) {
  TestWorld match(range_with(), {{10, 19}, {20, 19}});
  match.place(1, {20, 19});
  match.hold(0, 60, fire);
  EXPECT_EQ(match[1].vitals.health, 100);
  match.hold(0, 90, fire);
  EXPECT_LT(match[1].vitals.health, 100);
}

TEST(Spawns, AvoidEnemies) {
  Map map = range_with();
  map.spawns.push_back({{55, 19}});
  TestWorld match(map, {{5, 19}});
  for (int i = 0; i < 20; ++i) {
    match.world.apply({Command::Kind::join, 1});
    EXPECT_EQ(match[1].body.position.x, 55);
    match.world.apply({Command::Kind::leave, 1});
  }
}

TEST(Deaths, TellWhatTheKillerHadLeftAndNothingWhenThereIsNone) {
  test::TestWorld game(test::range_with({PickupKind::armor}), {{10, 19}, {14, 19}});
  game.hold(1, 1, button::fire, 180);
  game.wait(30);
  const Vitals left = game[0].vitals;
  ASSERT_LT(left.health, max_health);
  ASSERT_GT(left.armor, 0);
  for (int tick = 0; tick < 600 && game[1].alive; ++tick) game.hold(0, 1, button::fire, 0);
  game.world.apply({Command::Kind::spectate, 0});
  game.wait(1);
  std::erase_if(game.events, [](const Event& event) { return event.kind != EventKind::died; });
  ASSERT_EQ(game.events.size(), 2);
  EXPECT_EQ(game.events[0].killer,
            (KillerVitals{std::uint8_t(left.health), std::uint8_t(left.armor)}));
  EXPECT_EQ(game.events[1].killer.has_value(), game.events[1].actor != no_seat);
}

}  // namespace
}  // namespace rb
