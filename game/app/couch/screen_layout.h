// How the window is shared between the players at this machine.
#pragma once

#include <optional>
#include <vector>

#include "game/world/scene.h"

namespace rb::app {

/// The parts of a split screen, in pixels: two halves side by side, or four quarters. Three
/// players leave the last quarter free.
std::vector<Box> split_screen(Vec2 window, std::size_t players);

/// The tiles that one camera shows to everybody, or nothing when the screen must split.
std::optional<Box> shared_frame(const Scene& scene);

}  // namespace rb::app
