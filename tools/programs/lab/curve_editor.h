// Edits one action's weight and curves with the mouse.
#pragma once

#include "bots/brain/utility.h"

namespace rb::lab {

/// Each curve shows where its input now is. Returns whether anything changed.
bool edit_action_curves(brain::ActionCurves& action_curves,
                        const brain::Considerations& considerations);

}  // namespace rb::lab
