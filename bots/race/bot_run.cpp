#include "bots/race/bot_run.h"

#include "game/map/course.h"

namespace rb::race {

std::optional<std::vector<Input>> find_bot_run(const std::shared_ptr<const Terrain>& /*terrain*/,
                                               const std::stop_token& /*stop*/) {
  return {};
}

}  // namespace rb::race
