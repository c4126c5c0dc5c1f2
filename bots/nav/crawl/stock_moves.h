// The stock moves, tried from every station. They know buttons and timing, and nothing of arcs.
#pragma once

#include "bots/nav/trial.h"

namespace rb::nav {

/// Each takes a trial that has not begun, standing or at a run toward `run`.

/// Jumps, drops, and the wall jumps, ladders and pads that they come upon. `at_brink` is the side,
/// if any, on which the floor ends here; 2 for both.
void try_jumps(const Trial& start, int run, int at_brink, TrialRunner& range);
/// Pulls and swings, and swing after swing; if `movers_only`, just those that catch a mover.
void try_hooks(const Trial& start, int run, bool movers_only, TrialRunner& range);
void try_rocket_jumps(const Trial& start, int run, TrialRunner& range);

}  // namespace rb::nav
