// Joins what the players at this machine each see into one scene, for a camera that they share.
#pragma once

#include <span>

#include "game/world/scene.h"

namespace rb::app {

struct OwnScene {
  Seat seat = no_seat;
  const Scene* scene = nullptr;
};

/// Each player's body, shots and events come from that player's own scene, where they are
/// predicted. The rest comes from the first scene, or from another where only that one has it. The
/// result has no viewer. There must be at least one scene.
Scene merged_scene(std::span<const OwnScene> scenes);

}  // namespace rb::app
