#include "game/weapons/pickups.h"

#include "game/weapons/tuning.h"

namespace rb {
namespace {

bool top_up(int& value, int gain, int most) {
  if (value >= most) return false;
  value = std::min(value + gain, most);
  return true;
}

bool collect_weapon(Weapon weapon, Loadout& loadout) {
  const WeaponSpec& gun = spec(weapon);
  int rounds = gun.pickup_rounds;
  if (!usable(loadout, weapon)) {
    loadout.owned |= 1 << int(weapon);
    loadout.magazine[int(weapon)] = std::uint8_t(gun.magazine);
    rounds -= gun.magazine;
    if (loadout.held == Weapon::blaster) loadout = with_weapon_selected(loadout, weapon);
  }
  int reserve = loadout.reserve[int(weapon)];
  const bool of_use = top_up(reserve, rounds, gun.max_reserve);
  loadout.reserve[int(weapon)] = std::uint8_t(reserve);
  return of_use;
}

}  // namespace

int respawn_ticks(PickupKind kind) {
  switch (kind) {
    case PickupKind::health:
      return combat_tuning.health_respawn_ticks;
    case PickupKind::armor:
      return combat_tuning.armor_respawn_ticks;
    case PickupKind::powerup:
      return combat_tuning.powerup_respawn_ticks;
    default:
      return combat_tuning.weapon_respawn_ticks;
  }
}

std::optional<Weapon> weapon_of(PickupKind kind) {
  switch (kind) {
    case PickupKind::shotgun:
      return Weapon::shotgun;
    case PickupKind::rocket:
      return Weapon::rocket;
    case PickupKind::grenade:
      return Weapon::grenade;
    case PickupKind::railgun:
      return Weapon::railgun;
    default:
      return {};
  }
}

bool collect(PickupKind kind, Vitals& vitals, Loadout& loadout) {
  if (const std::optional<Weapon> weapon = weapon_of(kind)) return collect_weapon(*weapon, loadout);
  if (kind == PickupKind::health) {
    return top_up(vitals.health, combat_tuning.health_pickup, max_health);
  }
  if (kind == PickupKind::armor) {
    return top_up(vitals.armor, combat_tuning.armor_pickup, max_armor);
  }
  return top_up(vitals.power_ticks, combat_tuning.power_ticks, combat_tuning.power_ticks);
}

void absorb(int damage, Vitals& vitals) {
  const int stopped = std::min(vitals.armor, (damage * combat_tuning.armor_percent + 50) / 100);
  vitals.armor -= stopped;
  vitals.health = std::max(vitals.health - (damage - stopped), 0);
}

}  // namespace rb
