// What one player's buttons do in a tick: the parts that World::tick and `predict` both run, in
// the order in which they stand here.
#pragma once

#include "game/world/stage.h"

namespace rb {

/// Harm is gathered first and dealt afterwards, so that no seat shoots before another.
struct Harm {
  Seat victim = no_seat;
  Seat attacker = no_seat;
  Blow blow;
  Cause cause = Cause::weapon;
  Weapon weapon = Weapon::blaster;
  Tick fired_at = never;  ///< With `attacker`, names the shot.
};
using Harms = std::vector<Harm>;

/// Records the buttons that count, and runs the player's timers.
void begin_turn(const Stage& stage, Seat seat, Input input);
void move_body(const Stage& stage, Seat seat, const Surroundings& around, Harms& harms);
/// After the moment has advanced, as is all that follows.
void press_switches(const Stage& stage, Seat seat);
/// The living player whom this one's hook is reeling in, if any.
Seat dragged_by(const Stage& stage, Seat seat);

/// Returns true when it fired an instant weapon, whose pellets `shoot_pellets` then follows.
bool use_weapon(const Stage& stage, Seat seat);
void shoot_pellets(const Stage& stage, Seat seat, const Surroundings& around, Harms& harms);
/// Returns false when its flight is over.
bool fly_projectile(const Stage& stage, Projectile& projectile, const Surroundings& around,
                    Harms& harms);
/// Calls `advance` on each projectile in order, and keeps those for which it returns true.
template <class Advance>
void fly_projectiles(const Stage& stage, Advance&& advance) {
  std::vector<Projectile>& projectiles = stage.state.projectiles;
  std::size_t kept = 0;
  for (Projectile& projectile : projectiles) {
    if (advance(projectile)) projectiles[kept++] = projectile;
  }
  projectiles.resize(kept);
}

/// Hurts and pushes the victim. Returns false when the harm does not touch them.
bool suffer(const Stage& stage, const Harm& harm);
/// Ends a life, leaving the body where and as fast as it was.
void lay_down(Player& player);
void take_pickups(const Stage& stage, Seat seat);

}  // namespace rb
