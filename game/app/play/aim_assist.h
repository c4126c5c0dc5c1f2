// A mild pull of a gamepad's aim toward an enemy.
#pragma once

#include "game/world/scene.h"

namespace rb::app {

/// The aim of the scene's own player, turned part of the way toward the enemy or zombie that it is
/// nearest to. Only one who is inside `view` and in the clear counts, and only within ten degrees.
/// The turn is at most three degrees, and it never leads a target.
Aim assisted_aim(const Scene& scene, const Box& view, Aim aim);

}  // namespace rb::app
