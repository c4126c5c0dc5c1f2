// Racing alone on a course, for as long as the player likes. The training is three of these.
#pragma once

#include <string>

#include "game/app/context.h"

namespace rb::app {

/// Throws Error when the map, a stock name or a path, is no course.
std::unique_ptr<Screen> time_trial(const Context& context, const std::string& map);
/// Switches to it, or shows why it cannot be played.
void play_course(Context& context, const std::string& map);

}  // namespace rb::app
