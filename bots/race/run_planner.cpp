#include "bots/race/run_planner.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace rb::race {
namespace {

constexpr int most_failures = 3;
constexpr int quickest_press_ticks = 5;
/// A run stalls when it stays within this many tiles for this long, waits for machinery aside.
constexpr float stall_range = 3;
constexpr int stall_ticks = to_ticks(5);
constexpr int most_retries = 4;

/// Waits on the ground are already cut out, but a runner may also have hung about on its rope.
bool has_stall(std::span<const Runner> run, const Map& map) {
  const int allowed = stall_ticks + slowest_period(map);
  const Runner* since = run.data();
  for (const Runner& runner : run) {
    if (distance(since->body.position, runner.body.position) > stall_range) since = &runner;
    if (&runner - since > allowed) return true;
  }
  return false;
}

/// The places along a run, without the loops by which it came back to a place.
std::vector<Vec2> route_of(std::span<const Runner> run, const Map& map) {
  using Place = std::tuple<int, int, int, SwitchSet, bool>;
  const auto place_of = [&](const Runner& runner) {
    return Place(int(runner.body.position.x / 2), int(runner.body.position.y / 2), runner.gate,
                 open_switches(map, runner.map_state), runner.has_rockets());
  };
  std::map<Place, std::size_t> last_visit;
  for (std::size_t i = 0; i < run.size(); ++i) last_visit[place_of(run[i])] = i;
  std::vector<Vec2> route;
  for (std::size_t i = 0; i < run.size(); i = last_visit[place_of(run[i])] + 1) {
    route.push_back(run[i].body.centre());
  }
  return route;
}

}  // namespace

RunPlanner::RunPlanner(std::shared_ptr<const Terrain> terrain, std::shared_ptr<CourseField> field,
                       const RunStyle& style, std::uint64_t seed)
    : terrain_(std::move(terrain)),
      field_(std::move(field)),
      style_(style),
      random_(seed),
      search_(std::make_unique<RunSearch>(*terrain_, *field_, style_, random_.next())) {}

bool RunPlanner::step(std::int64_t ticks) {
  if (search_ && !search_->step(ticks)) end_search();
  return search_ != nullptr;
}

void RunPlanner::end_search() {
  const std::unique_ptr<RunSearch> ended = std::move(search_);
  gates_passed_ = std::max(gates_passed_, ended->gates_passed());
  const bool had_run = !inputs_.empty();
  bool again = false;
  if (ended->found()) {
    const std::vector<Runner> run = ended->run();
    if (!had_run || run.size() < inputs_.size()) {
      inputs_ = inputs_of(run, style_.turn_rate);
      stalls_ = has_stall(run, terrain_->map());
    }
    again = !had_run && ended->wandered() && !field_->keeps_to_route();
    if (again) {
      field_ = std::make_shared<CourseField>(*field_);
      field_->keep_to(route_of(run, terrain_->map()));
    }
  } else if (!had_run) {
    again = ++failures_ < most_failures;
    style_.width *= 2;
    style_.press_ticks = std::max(style_.press_ticks * 3 / 4, quickest_press_ticks);
  }
  if (!again && !(stalls_ && retries_++ < most_retries)) return;
  // What stops a careful runner is usually a gap that takes more speed than it likes.
  if (inputs_.empty() || retries_ > 0) style_.easy_speed *= 1.5F;
  search_ = std::make_unique<RunSearch>(*terrain_, *field_, style_, random_.next());
}

}  // namespace rb::race
