// One frame of a match as a viewer should see it, whether live or from a replay.
#pragma once

#include <memory>
#include <vector>

#include "game/world/event.h"
#include "game/world/rules.h"
#include "game/world/state.h"

namespace rb {

struct Scene {
  std::shared_ptr<const Terrain> terrain;  ///< A different pointer means a different match.
  Rules rules;
  /// Bodies, hook tips, aims, projectiles and flags are already where they should be drawn.
  WorldState state;
  /// How far past `state.tick()` this frame is, from 0 to 1; movers are drawn that far on.
  float fraction = 0;
  Seat viewer = no_seat;      ///< The player at this screen, or the one followed in a replay.
  std::vector<Event> events;  ///< Since the last frame, each exactly once.
  std::vector<int> pings;     ///< Milliseconds, by seat; may be shorter than the players.
  Seat self = no_seat;  ///< Of the person at this screen; no_seat for a spectator and in a replay.
};

}  // namespace rb
