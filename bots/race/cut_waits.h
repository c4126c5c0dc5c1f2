// Takes the needless waits out of a run that a search has found.
#pragma once

#include <vector>

#include "bots/race/runner.h"

namespace rb::race {

/// A beam keeps a runner on safe ground for as long as its front is stuck, and that one may be the
/// first to finish. This drops each long stretch that ends where it began, if the run still
/// finishes without it. So a wait for machinery stays.
std::vector<Press> cut_waits(std::vector<Press> presses, const Terrain& terrain, int turn_rate);

}  // namespace rb::race
