// The grappling hook: its flight, and the pull of its rope.
#pragma once

#include "game/movement/step.h"

namespace rb {

/// Fires, flies, holds or stows the hook, and lets a caught one pull the body.
void swing(Body& body, Input input, const Terrain& terrain, const Surroundings& around);

/// The velocity after one tick of being reeled along the unit vector `inward`.
Vec2 reeled(Vec2 velocity, Vec2 inward, float speed, float acceleration);

}  // namespace rb
