// The start, checkpoints, goal and signposts of a race.
#pragma once

#include "game/view/map_objects.h"

namespace rb::view {

inline constexpr Colour next_gate_colour = rgb(0xFFCB52);

/// The checkpoint that the racer must pass next, or after the last one the goal. Nothing once it
/// has finished.
std::optional<Box> next_gate(const Map& map, const Racer& racer);

/// Shows the checkpoints as passed, next or still to come for the scene's viewer.
void draw_course(const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
