// What the direction and jump buttons do: running, steering, climbing and jumping.
#pragma once

#include "game/movement/collider.h"

namespace rb {

/// Takes hold of a ladder, climbs it, or lets go.
void climb(Body& body, Input input, const Terrain& terrain);
/// Runs on a floor, and steers in the air or on a rope.
void steer(Body& body, Input input, float ground_speed);
/// From a floor, a ladder or a wall.
void jump(Body& body, Input input, const Collider& collider);
/// Gravity, with the short jump and the wall slide.
void fall(Body& body, Input input);

}  // namespace rb
