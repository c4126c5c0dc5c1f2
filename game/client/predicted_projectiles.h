// The projectiles that are shown at the own player's predicted time, and not in the past with the
// other players: its own, and the rockets and grenades that are about to throw it.
#pragma once

#include <vector>

#include "game/world/event.h"
#include "game/world/state.h"

namespace rb::client {

class PredictedProjectiles {
 public:
  /// Takes an `exploded` event of the prediction, and says whether to show it. Each projectile's is
  /// shown once, however often its tick is played again.
  bool show_explosion(const Event& exploded, const WorldState& predicted, Seat own);
  /// Whether an explosion that the server tells of has been shown already, at about that time.
  bool was_shown(const Event& exploded) const;

  /// `drawn` has every projectile as it was in the past. Those that are predicted are replaced.
  void draw(std::vector<Projectile>& drawn, const WorldState& predicted, Seat own, float fraction,
            double seconds_passed);

 private:
  struct Shot {
    Seat owner = no_seat;
    Tick fired_at = 0;
    Tick exploded_at =
        never;      ///< Once its explosion has been shown, after which it is not drawn again.
    Vec2 offset{};  ///< From where it was being drawn before. It fades.

    bool is(Seat shooter, Tick tick) const;
  };

  Shot* find(Seat owner, Tick fired_at);

  std::vector<Shot> shots_;
};

}  // namespace rb::client
