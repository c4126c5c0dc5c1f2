// Moves a body by its velocity, along whatever it meets.
#pragma once

#include "game/movement/collider.h"

namespace rb {

/// Moves it for `seconds`, which must take it no more than a tile along either axis, and sets its
/// stance by what it touched.
void slide(Body& body, Input input, float seconds, const Collider& collider);

void leave_floor(Body& body);

/// Keeps a grounded body that has just run `run` tiles on a floor that falls away, over a crest or
/// down a slope. With no floor that near, it is airborne.
void follow_floor(Body& body, float run, const Collider& collider);

}  // namespace rb
