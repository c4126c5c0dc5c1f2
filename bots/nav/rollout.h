// Plays a program forward in a bot's head, through the real movement code.
#pragma once

#include <vector>

#include "bots/nav/navigator.h"
#include "bots/nav/program.h"

namespace rb::nav {

struct Outcome {
  Body body;  ///< At the end.
  int ticks = 0;
  int damage = 0;
  bool landed = false;  ///< Alive and on a floor.
};

/// Runs until the program is in its last stretch and the body has landed, or it dies, or several
/// seconds pass. The aim turns at `turn_rate`, and a press of the hook waits for it. `path`, if
/// given, gets the feet after each tick.
Outcome roll_out(const Program& program, const Traveller& self, int turn_rate,
                 const Terrain& terrain, std::vector<Vec2>* path = nullptr);

}  // namespace rb::nav
