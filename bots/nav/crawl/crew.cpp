#include "bots/nav/crawl/crew.h"

#include <functional>
#include <thread>

namespace rb::nav {

void Crew::run(std::string_view stage, int count, const std::function<void(int, Bench&)>& task) {
  std::atomic<int> next = 0;
  int done = 0;
  const auto work = [&] {
    for (int index = next++; index < count && !stopped(); index = next++) {
      Bench bench{Sandbox(site_.trial_terrain(), {})};
      task(index, bench);
      trials_ += bench.trials;
      ticks_ += bench.sandbox.ticks();
      if (!options_.on_progress) continue;
      const std::lock_guard lock(observers_);
      options_.on_progress({stage, ++done, count});
    }
  };
  const int wanted =
      options_.threads > 0 ? options_.threads : int(std::thread::hardware_concurrency());
  std::vector<std::jthread> others;
  for (int i = 1; i < std::min(wanted, count); ++i) others.emplace_back(work);
  work();
}

void Crew::note(const Start& start, const Trial& trial, Bench& bench) {
  constexpr int shown_one_in = 61;
  if (++bench.trials % shown_one_in != 0 || !options_.on_ghost) return;
  const Trial begun = *site_.begin(start);
  Sandbox sandbox(site_.trial_terrain(), {});
  std::vector<Vec2> path{begun.body().position};
  play_out({Playback(trial.program), begun.start_floor}, begun.ghost, {}, instant_turn, sandbox,
           site_.floors(), [&](const Ghost& ghost) { path.push_back(ghost.body.position); });
  const std::lock_guard lock(observers_);
  options_.on_ghost(path, trial.ghost.alive());
}

}  // namespace rb::nav
