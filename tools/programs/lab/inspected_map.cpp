#include "tools/programs/lab/inspected_map.h"

#include <utility>

#include "bots/nav/unreachable.h"
#include "tools/libraries/travel/drawing.h"

namespace rb::lab {

InspectedMap::InspectedMap(LoadedMap loaded, bool slowly)
    : loaded_(std::move(loaded)),
      terrain_(std::make_shared<const Terrain>(loaded_.map)),
      times_(file_times()),
      crawler_([this, slowly](const std::stop_token& stop) { examine(stop, slowly); }) {}

std::vector<std::filesystem::file_time_type> InspectedMap::file_times() const {
  std::error_code ignored;
  std::vector<std::filesystem::file_time_type> times;
  times.reserve(loaded_.files.size());
  for (const Path& file : loaded_.files)
    times.push_back(std::filesystem::last_write_time(file, ignored));
  return times;
}

bool InspectedMap::was_saved() {
  const auto before = std::exchange(times_, file_times());
  return before != times_;
}

void InspectedMap::examine(const std::stop_token& stop, bool slowly) {
  constexpr std::size_t most_unseen_trials = 400;
  const auto on_progress = [&](const nav::CrawlProgress& progress) {
    if (slowly) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    const std::lock_guard lock(mutex_);
    progress_ = progress;
  };
  const auto on_trial = [&](std::span<const Vec2> path, bool survived) {
    const std::lock_guard lock(mutex_);
    if (sim_bodies_.size() < most_unseen_trials)
      sim_bodies_.push_back({{path.begin(), path.end()}, survived});
  };
  Findings findings{nav::crawl(*terrain_, {0, stop, on_progress, on_trial})};
  if (!findings.crawl.graph) return;
  findings.edge_paths = tool::edge_paths(*terrain_, *findings.crawl.graph);
  findings.unreachable = nav::unreachable_items(*terrain_, findings.crawl.graph);
  const std::lock_guard lock(mutex_);
  findings_ = std::move(findings);
}

nav::CrawlProgress InspectedMap::progress() const {
  const std::lock_guard lock(mutex_);
  return progress_;
}

std::vector<InspectedMap::TrialPath> InspectedMap::take_trials() {
  const std::lock_guard lock(mutex_);
  return std::exchange(sim_bodies_, {});
}

const InspectedMap::Findings* InspectedMap::findings() const {
  const std::lock_guard lock(mutex_);
  return findings_ ? &*findings_ : nullptr;
}

}  // namespace rb::lab
