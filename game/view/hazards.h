// Draws hazards: fire vents for those that come and go, and spikes or beams for the rest.
#pragma once

#include "game/view/map_objects.h"

namespace rb::view {

void draw_hazard(const Hazard& hazard, const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
