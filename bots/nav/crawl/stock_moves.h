// The stock moves, tried from every node. They know buttons and timing, and nothing of arcs.
#pragma once

#include "bots/nav/trial.h"

namespace rb::nav {

/// Each takes a trial that has not begun, standing or at a run toward `run`.

/// Jumps, drops, and the wall jumps, ladders and pads that they come upon. `at_brink` is the side,
/// if any, on which the floor ends here; 2 for both.
void try_jumps(const Trial& start, int run, int at_brink, TrialRunner& runner);
/// Pulls and swings, and swing after swing; if `movers_only`, just those that catch a mover.
void try_hooks(const Trial& start, int run, bool movers_only, TrialRunner& runner);
void try_rocket_jumps(const Trial& start, int run, TrialRunner& runner);

}  // namespace rb::nav
