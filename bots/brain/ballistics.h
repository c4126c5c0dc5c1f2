// Where to aim so that a shot meets a moving target, by the real movement and projectile code.
#pragma once

#include <optional>

#include "bots/brain/memory.h"

namespace rb::brain {

struct Intercept {
  Vec2 point;  ///< To aim at: the target's centre, or for a rocket the ground at its feet.
  Vec2 drift;  ///< Of that point, in a tick.
};

/// Supposes that the target goes on as it was last seen going, for `lead` (0 to 1) of the time
/// from then until the shot arrives.
Intercept intercept(const Track& target, Weapon weapon, Vec2 eye, float lead,
                    const Terrain& terrain, const MapState& map_state);

/// From pressing the button until the hook has flown this many tiles.
int hook_flight_ticks(float range);
/// The same for a shot that flies straight.
int shot_flight_ticks(Weapon weapon, float range);

/// The aim whose grenade passes or explodes nearest the point, unless none comes near enough to
/// hurt.
std::optional<Aim> lob(Weapon weapon, Vec2 eye, Vec2 point, const Terrain& terrain,
                       const MapState& map_state);

}  // namespace rb::brain
