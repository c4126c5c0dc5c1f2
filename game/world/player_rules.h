// The match's rules for one player that lie outside the simulation. World::tick and `predict` share
// them.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Gives the player the buttons that count in this phase, and counts down its wait to respawn.
void take_input(const TickContext& context, Seat seat, Input input);

/// Hurts and pushes the victim. Returns false when the damage has no effect, as in a countdown.
bool hurt_player(const TickContext& context, const Damage& damage);

/// Ends a life, and starts the wait for the next.
void kill_player(Player& player);

void take_pickups(const TickContext& context, Seat seat);

/// Tells everybody that the projectile is gone. `normal` is that of the ground it hit, or zero.
void announce_explosion(const TickContext& context, const Projectile& projectile, Vec2 normal);

/// Ends the flight of the owner's projectiles, or with no_seat of all, and hurts nobody. Clients
/// fly projectiles by themselves, so each removal is announced like any other end of a flight.
void remove_projectiles(const TickContext& context, Seat owner);

}  // namespace rb
