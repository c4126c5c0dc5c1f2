// Spreads a crawl's tasks over threads, and keeps its counts and its observers informed.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/crawler.h"

namespace rb::nav {

/// What one task works with. It is made anew for each, so no task depends on its thread.
struct WorkerState {
  Simulator simulator;
  std::int64_t trials = 0;
};

class WorkerPool {
 public:
  WorkerPool(const CrawlMap& crawl_map, const CrawlOptions& options)
      : crawl_map_(crawl_map), options_(options) {}

  /// Runs `task` for each index below `count`, in any order. Each must write only its own result.
  void run(std::string_view stage, int count, const std::function<void(int, WorkerState&)>& task);
  /// Counts a trial that has ended, and shows the observer a few of them.
  void note(const Start& start, const Trial& trial, WorkerState& worker);

  const CrawlMap& crawl_map() const { return crawl_map_; }
  bool stopped() const { return options_.stop.stop_requested(); }
  std::int64_t trials() const { return trials_; }
  std::int64_t ticks() const { return ticks_; }

 private:
  const CrawlMap& crawl_map_;
  const CrawlOptions& options_;
  std::mutex observers_;
  std::atomic<std::int64_t> trials_ = 0;
  std::atomic<std::int64_t> ticks_ = 0;
};

/// Moves the items of every list into one, in order.
template <class Item>
std::vector<Item> joined(std::vector<std::vector<Item>> lists) {
  std::vector<Item> all;
  for (auto& list : lists) std::ranges::move(list, std::back_inserter(all));
  return all;
}

}  // namespace rb::nav
