// Opens a map or a replay that was dropped on the window.
#pragma once

#include "game/app/context.h"

namespace rb::app {

/// A replay plays, a course starts a time trial, and an arena a match against bots. In a match that
/// others share, it asks first. What cannot be opened gets a notice.
void open_dropped_file(Context& context, const Path& file, bool ask_first);

}  // namespace rb::app
