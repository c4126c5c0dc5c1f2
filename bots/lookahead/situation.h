// All that a look-ahead is told besides the bot's own body: what it wants, and who is about.
#pragma once

#include "engine/core/fixed_vector.h"
#include "game/weapons/shots.h"

namespace rb::lookahead {

/// How hard a bot searches, and which presses it may use. Skill and character decide these.
struct Limits {
  int width = 3;         ///< Of the beam: the plans that are kept after each press. 0 for none.
  int depth = 4;         ///< Presses in a plan.
  int fight_throws = 2;  ///< Throws of the hook that are tried from each state in a fight.
  bool jump = true;
  bool hook = true;
  bool rocket_jump = true;
  /// With nobody about, whether it travels by look-ahead or only along the graph.
  bool travels = true;
  /// Ticks for which it goes on with its old buttons after being knocked off course.
  int surprise_ticks = 0;
};

/// What each outcome is worth, in points of health. The ones marked so are for each second.
struct Weights {
  float route = 20;        ///< For each second less to the goal.
  float damage_taken = 1;  ///< From enemies.
  float damage_dealt = 1;
  float self_damage = 1;  ///< From falls and its own rockets.
  float over_death = 2;   ///< Lost for each second above lava or the pit.
  float rope = 0;         ///< For each second on the rope.
  float air = 0;          ///< For each second off the ground.
  float throw_cost = 0;   ///< Lost for each throw of the hook that takes a quarter turn of the aim.
  float still = 0;        ///< For each second at rest at its goal.
  float range = 0;        ///< Lost for each second, and each eight tiles, off `best_range`.
  float best_range = 10;
  float height = 0;   ///< For each second well above its target.
  float behind = 0;   ///< For each second behind its target's back.
  float hidden = 0;   ///< For each second out of its target's sight.
  float whim = 0.3F;  ///< Up to this is added to each press at random, so no two fights go alike.

  /// Cover only lessens a threat to this share, since the enemy may not be where it was forecast.
  float hidden_share = 0.35F;

  bool cover = true;         ///< Whether it knows that ground stops shots.
  bool firing_lines = true;  ///< Whether it minds where enemies aim, and any but its target.
  bool dodging = true;       ///< Whether it avoids projectiles, and moves so as to be hard to lead.
};

/// A player as last seen.
struct Enemy {
  Body body;
  Tick seen_at = never;
  Vec2 facing;
  Weapon weapon = Weapon::blaster;
  Tick ready_at = never;  ///< When its weapon is thought to be able to fire.
  float threat = 1;       ///< Multiplies its damage: up for the power-up, down for an old sighting.
  float worth = 1;        ///< Multiplies the damage done to it: 0 while it is shielded.
  /// It has not been seen, and stands for whoever may be round the next corner.
  bool supposed = false;
};

inline constexpr int most_enemies = 3;
inline constexpr int most_projectiles = 4;

struct Situation {
  Limits limits;
  Weights weights;
  FixedVector<Enemy, most_enemies> enemies;  ///< The first is the bot's target.
  FixedVector<Projectile, most_projectiles> projectiles;
  Tick projectiles_seen_at = never;
  FixedVector<Vec2, 3> neighbours;  ///< Where other players stand, so as not to stand in them.
  /// An enemy is in sight, so that fighting comes before any move of the graph.
  bool pressed = false;
  /// Though it is left out of `enemies`, one is near enough to get in the way of a throw.
  bool enemy_nearby = false;
  /// For this long the gun has no use for the aim, which may then go straight to the next throw.
  int gun_idle_ticks = 0;

  bool calm() const { return enemies.empty() && projectiles.empty(); }
};

}  // namespace rb::lookahead
