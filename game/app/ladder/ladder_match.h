// Plays one match of the ladder, and notes a win in the profile.
#pragma once

#include "game/app/context.h"

namespace rb::app {

/// How an attempt at a rung ended.
struct RungResult {
  bool won = false;
  std::string score;  ///< Such as "5 to 3"; empty when the mode has no score to compare.
};

MatchSetup setup_of(const progress::Rung& rung);
/// For a match that is over.
RungResult result_of(const Scene& scene, Seat seat);
/// Switches to the match, or shows why it cannot be played.
void play_rung(Context& context, int index);

}  // namespace rb::app
