// The weapons and what each does. docs/architecture.md lists what a new one needs.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/movement/input.h"

namespace rb {

enum class Weapon : std::uint8_t { blaster, shotgun, rocket, grenade, railgun };
inline constexpr int weapon_count = 5;

/// Distances are tiles and speeds tiles a second.
struct WeaponSpec {
  std::string_view name;
  int magazine = 0;
  int pickup_rounds = 0;  ///< Gained with each pickup.
  int max_reserve = 0;    ///< 0 for an endless reserve.
  int refire_ticks = 0;
  int reload_ticks = 0;
  int damage = 0;       ///< Of one pellet or direct hit, or at the centre of the explosion.
  float knockback = 0;  ///< Speed given along with `damage`.
  int pellets = 1;
  int spread_tenths = 0;  ///< Tenths of a degree, from the first pellet to the last.
  float range = 0;        ///< Of an instant weapon.
  float speed = 0;        ///< Of its projectile; 0 for an instant weapon.
  float gravity = 0;
  float bounce = 0;    ///< Share of its speed that a bounce keeps; 0 ends the flight instead.
  int fuse_ticks = 0;  ///< The longest flight.
  float explosion_radius = 0;

  /// Whether it is hitscan: it hits on the tick that it is fired, with no projectile.
  constexpr bool instant() const { return speed == 0; }
};

const WeaponSpec& spec(Weapon weapon);

constexpr Buttons select_button(Weapon weapon) { return Buttons(button::weapon1 << int(weapon)); }

}  // namespace rb
