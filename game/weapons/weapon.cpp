#include "game/weapons/weapon.h"

#include <array>

namespace rb {
namespace {

// clang-format off
constexpr std::array<WeaponSpec, weapon_count> specs{{
    // Weak, but it never runs out of ammunition.
    {.name = "blaster", .magazine = 12, .refire_ticks = 11, .reload_ticks = 54,
     .damage = 13, .knockback = 2, .speed = 60, .fuse_ticks = 40},
    // The quickest kill at close range, such as of a hooked player.
    {.name = "shotgun", .magazine = 4, .pickup_rounds = 10, .max_reserve = 16, .refire_ticks = 40,
     .reload_ticks = 78, .damage = 10, .knockback = 1.4F, .pellets = 9, .spread_tenths = 200,
     .range = 16},
    // Best at medium range and from above. It knocks players off ledges, its owner included.
    {.name = "rocket", .magazine = 4, .pickup_rounds = 8, .max_reserve = 12, .refire_ticks = 48,
     .reload_ticks = 96, .damage = 80, .knockback = 20, .speed = 34, .fuse_ticks = 90,
     .explosion_radius = 3.5F},
    // It arcs over cover and bounces round corners.
    {.name = "grenade", .magazine = 5, .pickup_rounds = 10, .max_reserve = 15, .refire_ticks = 38,
     .reload_ticks = 96, .damage = 70, .knockback = 17, .speed = 30, .gravity = 40,
     .bounce = 0.55F, .fuse_ticks = 84, .explosion_radius = 4.25F},
    // It hits anywhere in view, but is slow to fire again.
    {.name = "railgun", .magazine = 3, .pickup_rounds = 6, .max_reserve = 9, .refire_ticks = 80,
     .reload_ticks = 110, .damage = 75, .knockback = 10, .range = 48},
}};
// clang-format on

}  // namespace

const WeaponSpec& spec(Weapon weapon) { return specs[int(weapon)]; }

}  // namespace rb
