// The stock moves, which are tried from every node. They know buttons and timing, and nothing of
// where those lead: only the simulation does.
#pragma once

#include "bots/nav/trial.h"

namespace rb::nav {

/// A trial that has not begun, and what there is to know about where it stands.
struct Takeoff {
  Trial trial;
  int run = 0;              ///< The side that it is running toward, or 0 if it stands.
  bool brink_left = false;  ///< The floor ends here, and not at a wall.
  bool brink_right = false;
  /// Every move is tried at a landmark. Along a floor, neighbouring nodes would find much the same,
  /// so some moves are tried only at the `even` ones, and some only at the others.
  bool landmark = false;
  bool even = false;

  bool at_brink(int side) const { return side < 0 ? brink_left : brink_right; }
};

/// Jumps and drops, and the wall jumps, ladders, pads and teleporters that they come upon.
void try_jumps(const Takeoff& takeoff, TrialRunner& runner);
/// A few jumps and drops toward one side, for trying again at many phases of a mover.
void try_plain_jumps(const Takeoff& takeoff, int side, TrialRunner& runner);
/// For a body whose door has just opened under it.
void try_falling(const Takeoff& takeoff, TrialRunner& runner);
/// Pulls and swings, and swing after swing; if `movers_only`, just those that catch a mover.
void try_hooks(const Takeoff& takeoff, bool movers_only, TrialRunner& runner);
void try_rocket_jumps(const Takeoff& takeoff, TrialRunner& runner);

}  // namespace rb::nav
