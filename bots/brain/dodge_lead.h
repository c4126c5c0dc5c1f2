// Where to aim a straight shot or the hook at a player who may dodge before the bot can see it
// happen.
#pragma once

#include "bots/brain/ballistics.h"
#include "bots/brain/habits.h"

namespace rb::brain {

/// Simulates the target carrying on, turning, jumping and so on since it was seen, weighs each by
/// its habits, and finds the line from `eye` that hits the most of them in `flight_ticks`.
/// With `minds_cover`, those that end behind ground hardly count.
Intercept lead_dodges(const Track& target, const Habits& habits, Vec2 eye, int flight_ticks,
                      const Terrain& terrain, const MapState& map_state, bool minds_cover = true);

}  // namespace rb::brain
