// A client's guess at the next tick, made by the code that World::tick runs.
#pragma once

#include <span>
#include <vector>

#include "game/world/event.h"
#include "game/world/rules.h"
#include "game/world/state.h"

namespace rb {

/// Where a body stood, and the mover that it rode or -1.
struct PastPlace {
  Vec2 position;
  int mover = -1;
};

/// What the server's lag compensation will go by, as far as a client can know it.
struct PredictionTargets {
  std::span<const Target> aimed;        ///< For the hook and instant weapons: the others as drawn.
  std::span<const Target> struck;       ///< For the player's own projectiles.
  std::span<const PastPlace> own_past;  ///< In this life, from the state's own tick backward.
};

/// Advances the map's state, one player and every projectile, with that player's knockback, pickups
/// and switches. One whose rope holds the player moves on too, as if it kept its buttons down.
/// Others' shots push the player and do no damage, and an `exploded` event names whom it struck.
/// It hurts nobody else, and leaves scores, flags, respawns and the match's end to the server. With
/// nobody else about, the player's body and loadout are exactly the server's.
void predict(WorldState& state, Seat seat, Input input, const PredictionTargets& targets,
             const Terrain& terrain, const Rules& rules, std::vector<Event>& events);

}  // namespace rb
