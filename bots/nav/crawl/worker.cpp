#include "bots/nav/crawl/worker.h"

#include <limits>
#include <utility>

namespace rb::nav {

void CrawlObserver::count_task(CrawlProgress& progress) {
  if (!options_.on_progress) return;
  const std::lock_guard lock(mutex_);
  ++progress.done;
  options_.on_progress(progress);
}

void CrawlObserver::show_trial(std::span<const Vec2> path, bool survived) {
  const std::lock_guard lock(mutex_);
  options_.on_trial(path, survived);
}

Simulator& Worker::simulator(Scene scene) {
  for (auto& [known, simulator] : simulators_) {
    if (known == scene) return simulator;
  }
  return simulators_.emplace_back(scene, crawl_map_.simulator(scene)).second;
}

void Worker::count_trial(const Start& start, const Trial& trial, const TrialRunner& runner) {
  constexpr int shown_one_in = 31;
  if (++trials_ % shown_one_in != 0 || !observer_.wants_trials()) return;
  const Trial begun = *crawl_map_.begin(start);
  const std::vector<ButtonHold> holds = runner.holds_of(trial);
  Simulator uncounted = crawl_map_.simulator(start.scene);
  std::vector<Vec2> path{begun.body().position};
  play_out({Playback(holds), begun.start_floor}, begun.sim_body, {}, instant_turn, uncounted,
           crawl_map_.floors(),
           [&](const SimBody& sim_body) { path.push_back(sim_body.body.position); });
  observer_.show_trial(path, trial.sim_body.alive);
}

std::vector<float>& Worker::node_costs() {
  node_costs_.resize(crawl_map_.nodes().size(), std::numeric_limits<float>::infinity());
  return node_costs_;
}

Worker::Counts Worker::end_task() {
  Counts counts{std::exchange(trials_, 0)};
  for (const auto& [scene, simulator] : simulators_) counts.ticks += simulator.ticks();
  simulators_.clear();
  return counts;
}

}  // namespace rb::nav
