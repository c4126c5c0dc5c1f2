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
  TestWorld stand(range_with({kind}), {{10, 19}, {10 + range, 19}});
  stand.hold(0, switch_ticks + 1, select_button(*weapon_of(kind)));
  return stand;
}

int damage_of_one_shot(PickupKind kind, float range, float aim = 0) {
  TestWorld stand = duel(kind, range);
  stand.hold(0, 1, fire, aim);
  stand.wait(95);
  return stand[0].score.damage_dealt;
}

TEST(Weapons, TheBlasterReloadsItselfAndNeverRunsDry) {
  TestWorld stand(range_with(), {{10, 19}});
  stand.hold(0, to_ticks(60), fire);
  EXPECT_GT(stand[0].score.shots, 200);
  EXPECT_EQ(stand.count(EventKind::reload_started),
            stand[0].score.shots / spec(Weapon::blaster).magazine);
}

TEST(Weapons, TheShotgunIsBestCloseAndTheRailgunFar) {
  EXPECT_EQ(damage_of_one_shot(PickupKind::shotgun, 2), 90);
  EXPECT_LT(damage_of_one_shot(PickupKind::shotgun, 14), 40);
  EXPECT_EQ(damage_of_one_shot(PickupKind::shotgun, 20), 0);
  EXPECT_EQ(damage_of_one_shot(PickupKind::railgun, 45), spec(Weapon::railgun).damage);
}

TEST(Weapons, ARocketSplashesWhomItMisses) {
  EXPECT_EQ(damage_of_one_shot(PickupKind::rocket, 10), spec(Weapon::rocket).damage);
  EXPECT_THAT(damage_of_one_shot(PickupKind::rocket, 10, -5.5F),
              testing::AllOf(testing::Gt(10), testing::Lt(70)));
}

TEST(Weapons, ARocketJumpGoesHigherAndCostsHealth) {
  TestWorld stand = duel(PickupKind::rocket, 40);
  stand.hold(0, 1, fire | button::jump, -90);
  stand.hold(0, 30, button::jump, -90);
  EXPECT_LT(stand[0].body.position.y, 19 - 8);
  EXPECT_THAT(stand[0].vitals.health, testing::AllOf(testing::Gt(50), testing::Lt(100)));
}

TEST(Weapons, AGrenadeBouncesUntilItsFuseEnds) {
  TestWorld stand = duel(PickupKind::grenade, -8);
  stand.hold(0, 1, fire, 10);
  stand.wait(spec(Weapon::grenade).fuse_ticks - 3);
  EXPECT_GT(stand.count(EventKind::bounced), 0);
  EXPECT_EQ(stand.count(EventKind::exploded), 0);
  stand.wait(5);
  EXPECT_EQ(stand.count(EventKind::exploded), 1);
}

TEST(Weapons, AmmunitionRunsOutAndTheWeaponIsPutAway) {
  TestWorld stand = duel(PickupKind::railgun, 40);
  stand.hold(0, 20, button::right);
  stand.hold(0, to_ticks(20), fire, 90);
  EXPECT_EQ(std::ranges::count_if(stand.events,
                                  [](const Event& event) {
                                    return event.kind == EventKind::fired &&
                                           event.weapon == Weapon::railgun;
                                  }),
            spec(Weapon::railgun).pickup_rounds);
  EXPECT_EQ(stand[0].loadout.held, Weapon::blaster);
}

TEST(Weapons, AShotMeetsWhatItsOwnerWasLookingAtUpToTheCap) {
  for (const auto& [rewind, cap, hits] : {std::tuple{20, 24, 1}, {0, 24, 0}, {20, 3, 0}}) {
    TestWorld stand(range_with(), {{10, 19}, {30, 19}}, {.instagib = true, .rewind_ticks = cap});
    stand.hold(1, 19, button::jump);
    stand.inputs[0] = {fire, {}, std::uint8_t(rewind)};
    stand.wait(1);
    EXPECT_EQ(stand[0].score.frags, hits) << rewind << " " << cap;
  }
}

TEST(Pickups, ArmorTakesAShareAndThePowerUpDoublesForAWhile) {
  TestWorld stand(range_with({PickupKind::armor, PickupKind::powerup}), {{10, 19}, {20, 19}});
  stand.hold(0, 1, fire);
  stand.hold(1, 1, fire, 180);
  stand.wait(20);
  const int damage = spec(Weapon::blaster).damage;
  EXPECT_EQ(stand[1].vitals.health, 100 - 2 * damage);
  EXPECT_EQ(stand[0].vitals.health + stand[0].vitals.armor, 150 - damage);
  EXPECT_LT(stand[0].vitals.armor, 50);
  stand.wait(combat_tuning.power_ticks);
  EXPECT_EQ(stand[0].vitals.power_ticks, 0);
}

TEST(Pickups, HealthWaitsForOneWhoIsHurtAndComesBack) {
  TestWorld stand(range_with({PickupKind::health}), {{10, 19}, {20, 19}});
  EXPECT_EQ(stand.count(EventKind::picked_up), 0);
  stand.hold(1, 30, fire, 180);
  stand.wait(combat_tuning.health_respawn_ticks - 60);
  EXPECT_EQ(stand.count(EventKind::picked_up), 1);
  EXPECT_LT(stand[0].vitals.health, 100);
  stand.wait(120);
  EXPECT_EQ(stand[0].vitals.health, 100);
}

TEST(Credit, PullingSomeoneIntoLavaIsAFrag) {
  Map map = range_with();
  test::paint(map, 12, 19, 8, 1, Tile::lava);
  TestWorld stand(map, {{9, 19}, {21, 19}});
  stand.hold(0, 24, button::hook);
  stand.hold(0, 50, 0);
  EXPECT_EQ(stand[0].score.frags, 1);
  EXPECT_EQ(stand[1].score.hazard_deaths, 0);
}

TEST(Credit, WalkingIntoLavaIsAHazardDeath) {
  Map map = range_with();
  test::paint(map, 12, 19, 8, 1, Tile::lava);
  TestWorld stand(map, {{9, 19}, {40, 19}});
  stand.hold(0, 60, button::right);
  EXPECT_EQ(stand[0].score.hazard_deaths, 1);
  EXPECT_EQ(stand[0].score.points, -1);
  EXPECT_EQ(stand[1].score.frags, 0);
}

TEST(Credit, WhoeverSoftenedTheVictimAssists) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}, {30, 19}});
  stand.hold(2, 35, fire, 180);
  stand.hold(0, 70, fire);
  EXPECT_EQ(stand[0].score.frags, 1);
  EXPECT_EQ(stand[2].score.assists, 1);
  EXPECT_EQ(stand.count(EventKind::assisted), 1);
}

TEST(Credit, QuickFragsAreMultiKillsAndFiveAStreak) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}, {22, 19}, {24, 19}, {26, 19}, {28, 19}},
                  {.instagib = true});
  stand.hold(0, to_ticks(10), fire);
  EXPECT_GE(stand[0].score.best_streak, 5);
  EXPECT_GE(stand.count(EventKind::multi_kill), 2);
  EXPECT_EQ(stand.count(EventKind::streak), 1);
}

TEST(Falls, HurtThroughArmor) {
  Map map = test::room(20, 40);
  map.pickups.push_back({{10, 17}, PickupKind::armor});
  const TestWorld stand(map, {{10, 17}});
  EXPECT_NEAR(stand[0].vitals.health, 75, 3);
}

TEST(Spawns, ProtectBriefly) {
  TestWorld stand(range_with(), {{10, 19}, {20, 19}});
  stand.place(1, {20, 19});
  stand.hold(0, 60, fire);
  EXPECT_EQ(stand[1].vitals.health, 100);
  stand.hold(0, 90, fire);
  EXPECT_LT(stand[1].vitals.health, 100);
}

TEST(Spawns, AvoidEnemies) {
  Map map = range_with();
  map.spawns.push_back({{55, 19}});
  TestWorld stand(map, {{5, 19}});
  for (int i = 0; i < 20; ++i) {
    stand.world.apply({Command::Kind::join, 1});
    EXPECT_EQ(stand[1].body.position.x, 55);
    stand.world.apply({Command::Kind::leave, 1});
  }
}

}  // namespace
}  // namespace rb
