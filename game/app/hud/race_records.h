// What the client knows about a course besides the match: the times to beat, and their ghosts.
#pragma once

#include <optional>
#include <vector>

#include "game/view/ghost.h"

namespace rb::app {

/// Times are in ticks from the start of a run.
struct RaceRecords {
  /// The player's best run as it was when the present run began: its time at each checkpoint, and
  /// then at the goal. Empty when there is none.
  std::vector<int> best_splits;
  std::optional<int> bot_ticks;  ///< The bot's time, from which the medals' follow.
  std::vector<view::Ghost> ghosts;
};

}  // namespace rb::app
