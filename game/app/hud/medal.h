// How the medals of a race look.
#pragma once

#include <string>

#include "game/app/ui/painter.h"
#include "game/world/race_medals.h"

namespace rb::app {

Colour medal_colour(Medal medal);
/// "Gold".
std::string medal_title(Medal medal);
/// For Medal::none it draws the empty place of a medal.
void draw_medal(Painter& paint, Vec2 centre, float radius, Medal medal);

}  // namespace rb::app
