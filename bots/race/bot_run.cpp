#include "bots/race/bot_run.h"

#include <utility>

namespace rb::race {
namespace {

/// It decides less than seven times a second and turns its aim as a skill 5 bot does, so that a
/// person can match it.
constexpr RunStyle medal_style{.width = 48, .press_ticks = 9, .turn_rate = 320, .throw_cost = 1.5F};
/// The run is the best of this many, or of fewer once they have simulated `enough_ticks`.
constexpr int most_attempts = 4;
constexpr std::int64_t enough_ticks = 6'000'000;
constexpr std::int64_t ticks_in_a_step = 50'000;
/// The search gives up after simulating this many ticks.
constexpr std::int64_t most_searched_ticks = 100'000'000;

}  // namespace

CourseSearch::CourseSearch(std::shared_ptr<const Terrain> terrain)
    : terrain_(std::move(terrain)), style_(medal_style) {
  if (is_course(terrain_->map()))
    planner_.emplace(terrain_, std::make_shared<CourseField>(terrain_->map()), style_, 0);
}

bool CourseSearch::step() {
  if (!planner_) return false;
  if (ticks_ < most_searched_ticks && planner_->step(ticks_in_a_step)) {
    ticks_ += ticks_in_a_step;
    return true;
  }
  const std::vector<Input>& inputs = planner_->inputs();
  if (best_.inputs.empty() || (!inputs.empty() && inputs.size() < best_.inputs.size())) {
    best_ = {inputs, planner_->gates_passed()};
  }
  std::shared_ptr<CourseField> field = planner_->field();
  planner_.reset();
  if (best_.inputs.empty() || ++attempts_ == most_attempts || ticks_ >= enough_ticks) return false;
  // Another rhythm may suit the course better, as it does in a shaft.
  ++style_.press_ticks;
  style_.variety += 0.3F;
  planner_.emplace(terrain_, std::move(field), style_, attempts_);
  return true;
}

BotRun search_course(const std::shared_ptr<const Terrain>& terrain) {
  CourseSearch search(terrain);
  while (search.step()) {
  }
  return search.best();
}

}  // namespace rb::race
