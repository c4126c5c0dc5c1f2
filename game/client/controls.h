// What the player's hands do, as a session takes it.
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
