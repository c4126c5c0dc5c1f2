// What a player carries, and what the fire, reload and weapon buttons do to it.
#pragma once

#include <array>
#include <cstdint>

#include "game/weapons/weapon.h"

namespace rb {

struct Loadout {
  Weapon held = Weapon::blaster;
  std::uint8_t owned = 0;           ///< One bit for each Weapon.
  std::uint8_t cooldown_ticks = 0;  ///< Until it can fire, after a shot or a change of weapon.
  std::uint8_t reload_ticks = 0;    ///< Until the reload ends; 0 when not reloading.
  std::array<std::uint8_t, weapon_count> magazine{};
  std::array<std::uint8_t, weapon_count> reserve{};
  bool endless = false;  ///< No weapon's reserve runs down, as in instagib.

  constexpr bool owns(Weapon weapon) const { return (owned >> int(weapon) & 1) != 0; }
  friend bool operator==(const Loadout&, const Loadout&) = default;
};

/// Ticks from choosing a weapon to being able to fire it.
inline constexpr int switch_ticks = 12;

/// A loaded blaster.
Loadout starting_loadout();
/// A railgun alone, with an endless reserve.
Loadout instagib_loadout();

/// Whether the weapon is owned and has a round loaded or in reserve.
bool usable(const Loadout& loadout, Weapon weapon);

/// With the weapon in hand. That abandons a reload, and never shortens the wait after a shot.
Loadout with_weapon_selected(Loadout loadout, Weapon weapon);

struct WeaponUpdate {
  Loadout loadout;
  bool fired = false;  ///< With `loadout.held`.
  bool switched = false;
  bool reload_started = false;
};

/// One tick of the buttons. An empty magazine reloads by itself; an empty weapon is put away.
WeaponUpdate update_weapon(Loadout loadout, Input input);

/// Whether `update_weapon` would do nothing, as on most ticks. Loops that do little else skip it.
constexpr bool weapon_idle(const Loadout& loadout, Input input) {
  return (input.buttons & ~button::movement) == 0 && loadout.cooldown_ticks == 0 &&
         loadout.reload_ticks == 0 &&
         (loadout.owned == 0 || loadout.magazine[int(loadout.held)] > 0);
}

}  // namespace rb
