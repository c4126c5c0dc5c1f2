// What one of the crawl's threads works with, and how it reports to whoever watches the crawl.
#pragma once

#include <deque>
#include <mutex>

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/crawler.h"

namespace rb::nav {

/// Calls the callbacks of CrawlOptions from any thread, one call at a time.
class CrawlObserver {
 public:
  explicit CrawlObserver(const CrawlOptions& options) : options_(options) {}

  /// Adds one to `progress.done`, and reports it.
  void count_task(CrawlProgress& progress);
  bool wants_trials() const { return bool(options_.on_trial); }
  void show_trial(std::span<const Vec2> path, bool survived);

 private:
  const CrawlOptions& options_;
  std::mutex mutex_;
};

/// It forgets everything at the end of a task, so that no result depends on the thread.
class Worker {
 public:
  struct Counts {
    std::int64_t trials = 0;
    std::int64_t ticks = 0;
  };

  Worker(const CrawlMap& crawl_map, CrawlObserver& observer)
      : crawl_map_(crawl_map), observer_(observer) {}

  /// It lasts until the end of the task.
  Simulator& simulator(Scene scene);
  /// Counts a trial that has ended, and shows the observer a few of them.
  void count_trial(const Start& start, const Trial& trial, const TrialRunner& runner);
  void count_replay() { ++trials_; }
  /// A float for each node, for a search to use. All are infinite, and must be left so.
  std::vector<float>& node_costs();

  /// Returns what the task spent.
  Counts end_task();

 private:
  const CrawlMap& crawl_map_;
  CrawlObserver& observer_;
  std::deque<std::pair<Scene, Simulator>> simulators_;
  std::vector<float> node_costs_;
  std::int64_t trials_ = 0;
};

}  // namespace rb::nav
