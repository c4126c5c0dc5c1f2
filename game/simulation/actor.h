// The part of a player that the simulation works on, and the damage that it can take.
#pragma once

#include <string_view>

#include "game/simulation/walker.h"
#include "game/weapons/loadout.h"
#include "game/weapons/pickups.h"
#include "game/weapons/shots.h"

namespace rb {

struct Actor {
  Body body;
  Input input;  ///< Applied by the next tick; afterwards, the last one applied.
  Loadout loadout;
  Vitals vitals;
  bool alive = false;

  friend bool operator==(const Actor&, const Actor&) = default;
};

/// What hurt or killed a player.
enum class Cause : std::uint8_t {
  weapon,
  fall,
  lava,
  pit,
  hazard,
  crushed,
  forfeit,  ///< The player left the field alive, by spectating, changing team or disconnecting.
  bite,     ///< By a zombie.
  zone,     ///< From being outside the circle that closes a round.
};
std::string_view cause_name(Cause cause);
/// What killed a body that is no longer alive.
Cause cause_of(LifeState life_state);

/// Damage is collected during a tick and dealt at its end, so that no seat shoots before another.
struct Damage {
  ActorId victim = no_seat;
  Seat attacker = no_seat;
  Hit hit;
  Cause cause = Cause::weapon;
  Weapon weapon = Weapon::blaster;
  Tick fired_at = never;  ///< Together with `attacker`, this identifies the shot.
};

/// Hurts and pushes the victim. Returns false when the victim is dead already, or when its spawn
/// shield stops a weapon.
bool apply_damage(Actor& victim, const Damage& damage);

/// Ends a life. The body keeps its position and velocity, for the ragdoll.
void kill(Actor& actor);

}  // namespace rb
