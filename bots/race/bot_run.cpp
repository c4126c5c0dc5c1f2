#include "bots/race/bot_run.h"

#include <algorithm>

#include "bots/race/run_planner.h"

namespace rb::race {
namespace {

constexpr std::int64_t ticks_between_stops = 50'000;
/// The search gives up after simulating this many ticks.
constexpr std::int64_t most_searched_ticks = 150'000'000;

}  // namespace

BotRun search_course(const std::shared_ptr<const Terrain>& terrain, const std::stop_token& stop) {
  if (!is_course(terrain->map())) return {};
  RunPlanner planner(terrain, std::make_shared<CourseField>(terrain->map()), {}, 0);
  for (std::int64_t ticks = 0; ticks < most_searched_ticks; ticks += ticks_between_stops) {
    if (stop.stop_requested()) return {};
    if (!planner.step(ticks_between_stops)) break;
  }
  return {planner.inputs(), planner.gates_passed()};
}

std::optional<std::vector<Input>> find_bot_run(const std::shared_ptr<const Terrain>& terrain,
                                               const std::stop_token& stop) {
  BotRun run = search_course(terrain, stop);
  if (run.inputs.empty()) return {};
  return std::move(run.inputs);
}

}  // namespace rb::race
