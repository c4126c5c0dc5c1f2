// What one player's buttons do in a tick: the parts that World::tick and `predict` both run, in
// the order in which they stand here.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Harm is gathered first and dealt afterwards, so that no seat shoots before another.
struct Damage {
  Seat victim = no_seat;
  Seat attacker = no_seat;
  Hit hit;
  Cause cause = Cause::weapon;
  Weapon weapon = Weapon::blaster;
  Tick fired_at = never;  ///< With `attacker`, names the shot.
};
using DamageList = std::vector<Damage>;

/// Records the buttons that count, and runs the player's timers.
void begin_tick(const TickContext& context, Seat seat, Input input);
void move_body(const TickContext& context, Seat seat, const Surroundings& around,
               DamageList& pending_damage);
/// After the moment has advanced, as is all that follows.
void press_switches(const TickContext& context, Seat seat);
/// The living player whom this one's hook is reeling in, if any.
Seat dragged_by(const TickContext& context, Seat seat);

/// Returns true when it fired an instant weapon, whose pellets `shoot_pellets` then follows.
bool use_weapon(const TickContext& context, Seat seat);
void shoot_pellets(const TickContext& context, Seat seat, const Surroundings& around,
                   DamageList& pending_damage);
/// Returns false when its flight is over.
bool fly_projectile(const TickContext& context, Projectile& projectile, const Surroundings& around,
                    DamageList& pending_damage);
/// Calls `advance` on each projectile in order, and keeps those for which it returns true.
template <class Advance>
void fly_projectiles(const TickContext& context, Advance&& advance) {
  std::vector<Projectile>& projectiles = context.state.projectiles;
  std::size_t kept = 0;
  for (Projectile& projectile : projectiles) {
    if (advance(projectile)) projectiles[kept++] = projectile;
  }
  projectiles.resize(kept);
}

/// Hurts and pushes the victim. Returns false when the harm does not touch them.
bool apply_damage(const TickContext& context, const Damage& harm);
/// Ends a life, leaving the body where and as fast as it was.
void kill_player(Player& player);
void take_pickups(const TickContext& context, Seat seat);

}  // namespace rb
