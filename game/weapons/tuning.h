// The numbers of combat that belong to no one weapon. The weapons' own are in weapon.cpp.
#pragma once

#include "engine/core/tick.h"

namespace rb {

struct CombatTuning {
  float pellet_margin = 0.1F;  ///< Around a body, in which a shot still hits it.
  float projectile_margin = 0.2F;
  float own_explosion_share = 0.375F;
  float quietest_bounce = 3;  ///< A grenade that meets ground more slowly is only rolling.

  int health_pickup = 35;
  int armor_pickup = 50;
  int armor_percent = 60;  ///< Of a weapon's damage, taken by armor while it lasts.
  int power_ticks = to_ticks(20);
  int power_factor = 2;

  int health_respawn_ticks = to_ticks(15);
  int armor_respawn_ticks = to_ticks(25);
  int powerup_respawn_ticks = to_ticks(75);
  int weapon_respawn_ticks = to_ticks(10);
};

inline constexpr CombatTuning combat_tuning;

}  // namespace rb
