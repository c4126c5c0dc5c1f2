// How a gamepad shakes for what happens to its player.
#pragma once

#include <span>

#include "game/world/event.h"

namespace rb::app {

/// The strengths of the heavy motor and of the light one, each from 0 to 1.
struct Rumble {
  float low = 0;
  float high = 0;
  float seconds = 0;
};

/// The strongest that one frame's events cause; it lasts for 0 seconds when there is none.
Rumble rumble_for(std::span<const Event> events, Seat seat);

}  // namespace rb::app
