// The numbers behind spawning, credit and scoring.
#pragma once

#include "engine/core/tick.h"

namespace rb {

struct MatchTuning {
  int respawn_ticks = to_ticks(1.5);
  int shield_ticks = to_ticks(2);
  float spawn_safe_distance = 36;  ///< Enemies further away than this make no spawn better.
  float spawn_sight_penalty = 10;  ///< As if an enemy with a clear line were this much nearer.
  float spawn_luck = 7;            ///< The largest random bonus, which makes spawns unpredictable.

  /// A player whom the map kills this soon after a hit or a pull counts as the attacker's frag.
  int credit_ticks = to_ticks(4);
  int assist_ticks = to_ticks(6);
  int assist_damage = 25;
  int multi_kill_ticks = to_ticks(3);  ///< Between one frag and the next.
  int streak_step = 5;                 ///< A streak is announced at each multiple of this.

  int balance_ticks = to_ticks(5);  ///< How long one team may have two players more.

  int flag_return_ticks = to_ticks(25);
  float flag_gravity = 40;
  float flag_fall_speed = 30;
  int capture_points = 5;
  int return_points = 1;
  int carrier_frag_points = 2;
};

inline constexpr MatchTuning match_tuning;

}  // namespace rb
