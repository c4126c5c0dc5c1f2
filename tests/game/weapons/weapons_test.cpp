#include <gmock/gmock.h>

#include <string>

#include "engine/core/random.h"
#include "game/map/class_names.h"
#include "game/map/validate.h"
#include "game/movement/inputs_file.h"
#include "game/weapons/pickups.h"
#include "game/weapons/shots.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

constexpr int rocket_index = int(Weapon::rocket);

Loadout after_holding(Loadout loadout, Buttons buttons, int ticks = 1) {
  for (int i = 0; i < ticks; ++i) loadout = update_weapon(loadout, {buttons}).loadout;
  return loadout;
}

/// The blaster, and a rocket launcher in hand that has `loaded` and `spare` rounds.
Loadout with_rockets(std::uint8_t loaded, std::uint8_t spare) {
  Loadout loadout = starting_loadout();
  loadout.held = Weapon::rocket;
  loadout.owned |= 1 << rocket_index;
  loadout.magazine[rocket_index] = loaded;
  loadout.reserve[rocket_index] = spare;
  return loadout;
}

// The first three tests find the lists in which a new weapon was forgotten.

TEST(EveryWeapon, HasAButtonThatSelectsItAndNumbersThatLetItFire) {
  for (int i = 0; i < weapon_count; ++i) {
    const WeaponSpec& gun = spec(Weapon(i));
    EXPECT_NE(gun.name, "") << i;
    EXPECT_GT(gun.damage, 0) << i;
    EXPECT_TRUE(gun.instant() ? gun.range > 0 : gun.fuse_ticks > 0) << i;

    Loadout loadout = starting_loadout();
    loadout.owned |= 1 << i;
    loadout.magazine[i] = std::uint8_t(gun.magazine);
    const Buttons buttons = parse_inputs("1 weapon" + std::to_string(i + 1)).at(0).buttons;
    loadout = after_holding(after_holding(loadout, buttons), 0, switch_ticks);
    const WeaponUpdate update = update_weapon(loadout, {button::fire});
    EXPECT_TRUE(update.fired) << i;
    EXPECT_EQ(update.loadout.held, Weapon(i));
    EXPECT_EQ(update.loadout.cooldown_ticks, gun.refire_ticks) << i;
  }
}

TEST(EveryWeapon, ButTheBlasterIsAPickupThatMappersCallByItsName) {
  ASSERT_EQ(weapon_words.size(), weapon_count - 1);
  for (int i = 1; i < weapon_count; ++i) {
    const auto kind = PickupKind(int(PickupKind::shotgun) + i - 1);
    EXPECT_EQ(weapon_words[i - 1], spec(Weapon(i)).name);
    Map map = test::room(10, 6);
    map.pickups.push_back({{5, 5}, kind});
    EXPECT_THAT(map_faults(map), testing::IsEmpty()) << i;

    Vitals vitals;
    Loadout loadout = starting_loadout();
    EXPECT_TRUE(collect(kind, vitals, loadout));
    EXPECT_EQ(loadout.held, Weapon(i));
    EXPECT_EQ(loadout.magazine[i] + loadout.reserve[i], spec(Weapon(i)).pickup_rounds);
  }
}

TEST(EveryWeapon, CanTakeThePlaceOfAnEmptyOne) {
  for (int i = 0; i < weapon_count; ++i) {
    Loadout loadout{.held = Weapon(i) == Weapon::rocket ? Weapon::grenade : Weapon::rocket};
    loadout.owned = std::uint8_t((1 << int(loadout.held)) | (1 << i));
    loadout.magazine[i] = 1;
    EXPECT_EQ(after_holding(loadout, 0).held, Weapon(i));
  }
}

TEST(Reloading, TakesItsFullTimeAndNoMoreThanTheReserveHolds) {
  const Loadout begun = after_holding(with_rockets(1, 2), button::reload);
  const Loadout nearly = after_holding(begun, button::fire, spec(Weapon::rocket).reload_ticks - 1);
  EXPECT_EQ(nearly.magazine[rocket_index], 1);
  EXPECT_EQ(after_holding(nearly, 0), with_rockets(3, 0));
}

TEST(Reloading, IsAbandonedByAChangeOfWeapon) {
  const Loadout begun = after_holding(with_rockets(1, 2), button::reload);
  const Loadout later = after_holding(begun, select_button(Weapon::blaster), 300);
  EXPECT_EQ(later.held, Weapon::blaster);
  EXPECT_EQ(later.magazine[rocket_index], 1);
  EXPECT_EQ(later.reserve[rocket_index], 2);
}

TEST(ChangingWeapon, DoesNotShortenTheWaitAfterAShot) {
  const Loadout fired = after_holding(with_rockets(4, 0), button::fire);
  const Loadout waiting =
      after_holding(fired, select_button(Weapon::blaster), spec(Weapon::rocket).refire_ticks - 2);
  EXPECT_FALSE(update_weapon(waiting, {button::fire}).fired);
  EXPECT_TRUE(update_weapon(after_holding(waiting, 0), {button::fire}).fired);
}

TEST(AnIdleWeapon, IsNeverOneThatAnUpdateWouldChange) {
  Random random(1);
  Loadout loadout;
  Input input;
  int idle_ticks = 0;
  for (int tick = 0; tick < 20'000; ++tick) {
    if (tick % 1000 == 0) loadout = with_rockets(2, 3);
    if (random.below(30) == 0) {
      input.buttons = Buttons(random.below(2) == 0 ? 0 : 1 << random.below(button::count));
    }
    const Loadout next = update_weapon(loadout, input).loadout;
    if (weapon_idle(loadout, input)) {
      ++idle_ticks;
      ASSERT_EQ(next, loadout) << tick;
    }
    loadout = next;
  }
  EXPECT_GT(idle_ticks, 1000);
}

TEST(AWeaponPickup, AddsRoundsUpToTheLimitAndReplacesOnlyTheBlaster) {
  const auto most = std::uint8_t(spec(Weapon::rocket).max_reserve);
  Vitals vitals;
  Loadout loadout = with_rockets(1, std::uint8_t(most - 1));
  EXPECT_TRUE(collect(PickupKind::rocket, vitals, loadout));
  EXPECT_FALSE(collect(PickupKind::rocket, vitals, loadout));
  EXPECT_EQ(loadout, with_rockets(1, most));
  EXPECT_TRUE(collect(PickupKind::railgun, vitals, loadout));
  EXPECT_EQ(loadout.held, Weapon::rocket);
}

TEST(AnExplosion, FadesWithDistanceIsStoppedByAWallAndSparesItsOwnerOnlyDamage) {
  const Terrain terrain(test::drawn_map({
      "############",
      "#     #    #",
      "#     #    #",
      "#s    #    #",
      "############",
  }));
  const auto hit_at = [&](float x, bool own = false) {
    return explosion_hit(Weapon::rocket, {5.5F, 3.25F}, {x, 4}, own, terrain, {}).value_or(Hit{});
  };
  EXPECT_GT(hit_at(4.5F).damage, hit_at(3.5F).damage);
  EXPECT_GT(hit_at(3.5F).damage, 0);
  EXPECT_LT(hit_at(3.5F).push.x, 0);
  EXPECT_EQ(hit_at(1.5F).damage, 0);
  EXPECT_EQ(hit_at(7.5F).damage, 0);
  EXPECT_LT(hit_at(3.5F, true).damage, hit_at(3.5F).damage);
  EXPECT_EQ(hit_at(3.5F, true).push, hit_at(3.5F).push);
}

TEST(APellet, HitsTheNearestPlayerAndNobodyBehindAWall) {
  Map map = test::room(30, 6);
  test::paint(map, 20, 1, 1, 4, Tile::solid);
  const Terrain terrain(map);
  const std::array<Target, 3> targets{{{0, {25, 5}}, {1, {15, 5}}, {2, {10, 5}}}};
  const auto victim_from = [&](float x) {
    return trace_pellet(Weapon::railgun, {x, 4.25F}, {}, terrain, {{}, targets}).hit_seat;
  };
  EXPECT_EQ(victim_from(5), 2);
  EXPECT_EQ(victim_from(12), 1);
  EXPECT_EQ(victim_from(17), no_seat);
}

TEST(AGrenade, ThatFallsOutOfTheMapEndsBeforeItsFuse) {
  Map map = test::room(10, 6);
  test::paint(map, 4, 5, 3, 1, Tile::empty);
  const Terrain terrain(map);
  Surroundings around;
  ProjectileStep flight{launch(Weapon::grenade, 0, {5.5F, 3}, aim_from_degrees(270), 0)};
  for (; !flight.ended; ++around.map_state.tick) {
    flight = step_projectile(flight.projectile, terrain, around);
  }
  EXPECT_GT(flight.projectile.position.y, 6);
  EXPECT_LT(around.map_state.tick, spec(Weapon::grenade).fuse_ticks / 2);
}

TEST(AGrenade, IsCarriedUpByALiftAndDoesNotExplodeInsideIt) {
  Map map = test::room(20, 30);
  map.movers.push_back({.box = {{5, 25}, {15, 26}}, .travel = {0, -12}, .cycle = {240}});
  const Terrain terrain(map);
  Surroundings around;
  ProjectileStep flight{{.position = {10, 24.9F}, .owner = 0, .weapon = Weapon::grenade}};
  for (; !flight.ended; ++around.map_state.tick) {
    flight = step_projectile(flight.projectile, terrain, around);
  }
  EXPECT_EQ(around.map_state.tick, spec(Weapon::grenade).fuse_ticks);
  EXPECT_LT(flight.projectile.position.y, 18);
}

}  // namespace
}  // namespace rb
