// The player's buttons and aim, as a session takes them.
#pragma once

#include "game/movement/input.h"

namespace rb::client {

/// During one frame.
struct Controls {
  Buttons held = 0;     ///< Down now.
  Buttons pressed = 0;  ///< Went down since the last frame, even if up again by now.
  Aim aim;
};

}  // namespace rb::client
