#include "bots/race/bot_run.h"

#include <algorithm>

#include "bots/race/run_planner.h"

namespace rb::race {
namespace {

/// It decides less than seven times a second and turns its aim as a skill 5 bot does, so that a
/// person can match it.
constexpr RunStyle medal_style{.width = 48, .press_ticks = 9, .turn_rate = 320, .throw_cost = 1.5F};
/// The run is the best of this many, or of fewer once they have simulated `enough_ticks`.
constexpr int most_attempts = 4;
constexpr std::int64_t enough_ticks = 6'000'000;
constexpr std::int64_t ticks_between_stops = 50'000;
/// The search gives up after simulating this many ticks.
constexpr std::int64_t most_searched_ticks = 100'000'000;

}  // namespace

BotRun search_course(const std::shared_ptr<const Terrain>& terrain, const std::stop_token& stop) {
  if (!is_course(terrain->map())) return {};
  auto field = std::make_shared<CourseField>(terrain->map());
  RunStyle style = medal_style;
  BotRun best;
  std::int64_t ticks = 0;
  for (int attempt = 0; attempt < most_attempts && ticks < enough_ticks; ++attempt) {
    RunPlanner planner(terrain, field, style, attempt);
    for (; ticks < most_searched_ticks && planner.step(ticks_between_stops);
         ticks += ticks_between_stops) {
      if (stop.stop_requested()) return {};
    }
    const std::vector<Input>& inputs = planner.inputs();
    if (best.inputs.empty() || (!inputs.empty() && inputs.size() < best.inputs.size())) {
      best = {inputs, planner.gates_passed()};
    }
    if (best.inputs.empty()) break;
    field = planner.field();
    // Another rhythm may suit the course better, as it does in a shaft.
    ++style.press_ticks;
    style.variety += 0.3F;
  }
  return best;
}

std::optional<std::vector<Input>> find_bot_run(const std::shared_ptr<const Terrain>& terrain,
                                               const std::stop_token& stop) {
  BotRun run = search_course(terrain, stop);
  if (run.inputs.empty()) return {};
  return std::move(run.inputs);
}

}  // namespace rb::race
