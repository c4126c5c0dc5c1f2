// Every number that decides how movement feels. Tiles, seconds, and ticks where the name says so.
#pragma once

namespace rb {

struct Tuning {
  float gravity = 60;
  float max_fall_speed = 58;
  float max_speed = 160;  ///< Along either axis, whatever pushes.

  float run_speed = 12;
  float run_acceleration = 96;
  float run_braking = 130;
  float run_drag = 22;  ///< Wears speed above run_speed away, while still holding that way.
  float ice_acceleration = 26;
  float ice_braking = 7;
  float ice_drag = 2;
  float air_acceleration = 72;
  float air_braking = 34;  ///< With no direction held, and only up to run_speed.
  float air_drag = 2;

  float jump_speed = 21.3F;
  float jump_cut_gravity = 130;  ///< Added while rising with jump let go.
  int coyote_ticks = 6;
  int jump_buffer_ticks = 6;
  float corner_nudge = 0.3F;  ///< A ceiling or ledge clipped by less than this is slipped past.

  float wall_slide_speed = 9;
  float wall_slide_braking = 220;
  float wall_jump_reach = 0.2F;
  float wall_jump_speed = 19;
  float wall_jump_push = 12;
  int wall_lock_ticks = 10;  ///< Long enough that a body returns to one wall lower than it left.

  float climb_speed = 9;
  float climb_centring_speed = 8;
  float climb_grab_reach = 0.2F;  ///< Beyond the ladder's own tile.

  float hook_reach = 14;
  float hook_speed = 120;
  float hook_catch_margin = 0.3F;  ///< Around a player.
  float reel_speed = 17;
  float reel_acceleration = 170;
  float rope_stiffness = 0.35F;  ///< Share of the outward speed that the rope stops each tick.
  float rope_shortest = 1.1F;
  float rope_easing = 9;    ///< Reel speed for each tile of rope left, near the end.
  float rope_settling = 7;  ///< Share of the swing lost a second, hanging at the end.
  float swing_speed = 22;   ///< Up to which steering pumps a swing.
  float swing_acceleration = 46;
  int hook_player_ticks = 75;
  float hook_player_share = 0.3F;  ///< Of the usual pull, for one who has hooked a player.
  float drag_speed = 19;
  float drag_acceleration = 190;

  float safe_drop = 14;
  float fall_damage_per_tile = 3;  ///< Beyond safe_drop; full health is 100.
};

inline constexpr Tuning tuning;

}  // namespace rb
