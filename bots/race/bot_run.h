// The bot's run on a race course, from which its medal times and the bot's ghost come.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "game/map/terrain.h"
#include "game/movement/input.h"

namespace rb::race {

struct BotRun {
  std::vector<Input> inputs;  ///< Empty when no way was found.
  int gates_passed = 0;       ///< With no way, the next gate is the one that it could not reach.
};

/// The buttons of a fast run from the start through every checkpoint to the goal, with no death.
/// They are the same on every machine. It may take seconds, so call it off the frame's thread.
/// Nothing when the map is no course, when no way is found, or when it is stopped.
std::optional<std::vector<Input>> find_bot_run(const std::shared_ptr<const Terrain>& terrain,
                                               const std::stop_token& stop = {});
/// The same, and how far it got.
BotRun search_course(const std::shared_ptr<const Terrain>& terrain,
                     const std::stop_token& stop = {});

}  // namespace rb::race
