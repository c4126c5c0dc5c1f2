// Shots as pure functions: where pellets end, how projectiles fly, and what an explosion does.
#pragma once

#include <optional>

#include "game/movement/step.h"
#include "game/weapons/weapon.h"

namespace rb {

/// The direction of one of a shot's pellets. The pattern is fixed, so clients predict it.
Aim pellet_aim(Weapon weapon, Aim aim, int pellet);

struct Trace {
  Vec2 end;
  Vec2 normal;              ///< Of the ground, when it ended there.
  Seat hit_seat = no_seat;  ///< One of `around.targets`.
};

/// Follows one pellet of an instant weapon to the first target or ground, or to its range.
Trace trace_pellet(Weapon weapon, Vec2 from, Aim aim, const Terrain& terrain,
                   const Surroundings& around);

struct Projectile {
  Vec2 position;
  Vec2 velocity;
  /// With `owner`, this identifies the projectile on every machine.
  Tick fired_at = 0;
  Seat owner = no_seat;
  Weapon weapon = Weapon::blaster;
  bool powered = false;  ///< Fired under the damage power-up.

  friend bool operator==(const Projectile&, const Projectile&) = default;
};

/// Starts at the shooter's centre and does not inherit the shooter's velocity.
Projectile launch(Weapon weapon, Seat owner, Vec2 from, Aim aim, Tick tick);

struct ProjectileStep {
  Projectile projectile;
  bool ended = false;  ///< At `projectile.position`: on ground, on a target, or by its fuse.
  bool bounced = false;
  Seat hit_seat = no_seat;
  Vec2 normal;  ///< Of the ground that it met.
};

/// One tick of flight. It passes through its owner.
ProjectileStep step_projectile(Projectile projectile, const Terrain& terrain,
                               const Surroundings& around);

struct Hit {
  int damage = 0;
  Vec2 push;  ///< The change of velocity, to pass to `pushed`.
};

/// What an explosion does to a body standing at `feet`: nothing out of range or behind ground. A
/// player's `own` explosion hurts less but pushes as much, which makes rocket jumps possible.
std::optional<Hit> explosion_hit(Weapon weapon, Vec2 explosion, Vec2 feet, bool own,
                                 const Terrain& terrain, const MapState& map_state);

}  // namespace rb
