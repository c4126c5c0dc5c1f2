// The projectiles that a client is flying by itself, so that it can be told when one ends early.
#pragma once

#include <span>
#include <vector>

#include "game/world/event.h"
#include "game/world/state.h"

namespace rb::server {

/// Whether `exploded` ends a flight that would have gone on with only the map in its way: it hit a
/// player, or was removed. `before` are the projectiles of the tick before `now`.
bool ends_early(const Event& exploded, std::span<const Projectile> before, const Terrain& terrain,
                const MapState& now);

class ToldProjectiles {
 public:
  /// Takes every event that the client is sent, and notes those that launch a projectile.
  void note(const Event& event);
  /// Forgets the projectile that `exploded` ends. Returns whether the client had been told of it.
  bool forget(const Event& exploded);

 private:
  struct Launch {
    Seat owner = no_seat;
    Tick fired_at = 0;
  };

  std::vector<Launch> flying_;
};

}  // namespace rb::server
