// The table of a course's medal times, as the menus show it.
#pragma once

#include "game/app/ui/painter.h"

namespace rb::app {

/// The medals that `own_ticks` earns are lit; give 0 for no time.
void draw_medal_times(Painter& paint, Box area, int bot_ticks, int own_ticks);

}  // namespace rb::app
