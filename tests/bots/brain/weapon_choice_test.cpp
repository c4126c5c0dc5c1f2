#include "bots/brain/weapon_choice.h"

#include <gmock/gmock.h>

#include "game/weapons/pickups.h"

namespace rb::brain {
namespace {

Loadout holding(Weapon held, std::initializer_list<PickupKind> pickups) {
  Loadout loadout = starting_loadout();
  Vitals vitals;
  for (const PickupKind kind : pickups) collect(kind, vitals, loadout);
  loadout.held = held;
  loadout.cooldown_ticks = 0;
  return loadout;
}

TEST(WeaponChoice, ALongReloadIsGivenUpForALoadedWeaponButAShortOneIsFinished) {
  Loadout loadout = holding(Weapon::shotgun, {PickupKind::shotgun, PickupKind::railgun});
  EXPECT_EQ(choose_weapon(loadout, 8, {}), Weapon::shotgun);
  loadout.reload_ticks = 70;
  EXPECT_EQ(choose_weapon(loadout, 8, {}), Weapon::railgun);
  loadout.magazine[int(Weapon::shotgun)] = 0;
  loadout.reload_ticks = 5;
  EXPECT_EQ(choose_weapon(loadout, 8, {}), Weapon::shotgun);
}

TEST(WeaponChoice, ASlightlyBetterWeaponIsOnlyDrawnWhileTheBotCouldNotFireAnyway) {
  Loadout loadout = holding(Weapon::railgun, {PickupKind::shotgun, PickupKind::railgun});
  EXPECT_EQ(choose_weapon(loadout, 7, {}), Weapon::railgun);
  loadout.cooldown_ticks = switch_ticks;
  EXPECT_EQ(choose_weapon(loadout, 7, {}), Weapon::shotgun);
}

}  // namespace
}  // namespace rb::brain
