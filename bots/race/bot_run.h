// The bot's run on a race course, from which its medal times and the bot's ghost come.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/race/run_planner.h"
#include "game/map/terrain.h"
#include "game/movement/input.h"

namespace rb::race {

struct BotRun {
  std::vector<Input> inputs;  ///< Empty when no way was found.
  int gates_passed = 0;       ///< With no way, the next gate is the one that it could not reach.
};

/// Searches for the buttons of a fast run from the start through every checkpoint to the goal, with
/// no death. They are the same on every machine.
class CourseSearch {
 public:
  explicit CourseSearch(std::shared_ptr<const Terrain> terrain);

  /// Works for some milliseconds. Returns false when it is over.
  bool step();
  /// It has no buttons when the map is no course.
  const BotRun& best() const { return best_; }

 private:
  std::shared_ptr<const Terrain> terrain_;
  RunStyle style_;
  std::optional<RunPlanner> planner_;  ///< Empty once it is over.
  int attempts_ = 0;
  std::int64_t ticks_ = 0;
  BotRun best_;
};

/// The whole search, which may take seconds.
BotRun search_course(const std::shared_ptr<const Terrain>& terrain);

}  // namespace rb::race
