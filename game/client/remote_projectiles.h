// Projectiles never cross the network: their flight is simulated from the events that fired them.
#pragma once

#include "game/world/event.h"
#include "game/world/state.h"

namespace rb::client {

class RemoteProjectiles {
 public:
  explicit RemoteProjectiles(const Terrain& terrain) : terrain_(&terrain) {}

  /// Takes note of a `fired` or `exploded` event, and ignores any other.
  void note(const Event& event);
  /// Flies each projectile up to the tick of `state`, among the machinery that its owner meets.
  void advance(const WorldState& state);
  std::vector<Projectile> projectiles() const;

 private:
  struct Flying {
    Projectile projectile;
    Tick tick;  ///< Of the state that has it there.
  };

  const Terrain* terrain_;
  std::vector<Flying> flying_;
};

}  // namespace rb::client
