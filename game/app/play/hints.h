// First-time hints: each stays up until the player has done what it says.
#pragma once

#include "game/app/context.h"

namespace rb::app {

/// Marks a hint as learned when the scene shows the player doing what it says.
void note_hints(const Scene& scene, std::array<bool, hint_count>& learned);
void draw_hint(Context& context);

}  // namespace rb::app
