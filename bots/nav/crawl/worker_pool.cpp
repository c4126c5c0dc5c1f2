#include "bots/nav/crawl/worker_pool.h"

#include <functional>
#include <future>
#include <thread>

namespace rb::nav {

void WorkerPool::run(std::string_view stage, int count,
                     const std::function<void(int, WorkerState&)>& task) {
  std::atomic<int> next = 0;
  int done = 0;
  const auto work = [&] {
    for (int index = next++; index < count && !stopped(); index = next++) {
      WorkerState worker{Simulator(crawl_map_.trial_terrain(), {})};
      task(index, worker);
      trials_ += worker.trials;
      ticks_ += worker.simulator.ticks();
      if (!options_.on_progress) continue;
      const std::lock_guard lock(observers_);
      options_.on_progress({stage, ++done, count});
    }
  };
  const int wanted =
      options_.threads > 0 ? options_.threads : int(std::thread::hardware_concurrency());
  std::vector<std::future<void>> others;
  for (int i = 1; i < std::min(wanted, count); ++i)
    others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

void WorkerPool::note(const Start& start, const Trial& trial, WorkerState& worker) {
  constexpr int shown_one_in = 61;
  if (++worker.trials % shown_one_in != 0 || !options_.on_trial) return;
  const Trial begun = *crawl_map_.begin(start);
  Simulator simulator(crawl_map_.trial_terrain(), {});
  std::vector<Vec2> path{begun.body().position};
  play_out({Playback(trial.program), begun.start_floor}, begun.sim_body, {}, instant_turn,
           simulator, crawl_map_.floors(),
           [&](const SimBody& sim_body) { path.push_back(sim_body.body.position); });
  const std::lock_guard lock(observers_);
  options_.on_trial(path, trial.sim_body.alive);
}

}  // namespace rb::nav
