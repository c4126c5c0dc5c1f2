// Builds a map's graph by playing programs of buttons through the real simulation.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <string_view>

#include "bots/nav/graph.h"

namespace rb::nav {

struct CrawlProgress {
  std::string_view stage;
  int done = 0;  ///< Of this stage.
  int total = 0;
};

/// The callbacks are called from the crawl's threads, one call at a time.
struct CrawlOptions {
  int threads = 0;  ///< 0 for every core. The graph is the same for any number.
  std::stop_token stop;
  std::function<void(const CrawlProgress&)> on_progress;
  /// Gets the feet, tick by tick, of a sample of the bodies that are tried.
  std::function<void(std::span<const Vec2> path, bool survived)> on_trial;
  /// On a big map, gets a few graphs while the crawl goes on. The first has only the floors, and
  /// moves are added nearest the spawns first. Node and edge ids differ from one to the next.
  std::function<void(std::shared_ptr<const Graph>)> on_partial_graph;
};

struct Crawl {
  std::shared_ptr<const Graph> graph;  ///< Null when the crawl was stopped.
  std::int64_t trials = 0;
  std::int64_t ticks = 0;
};

/// A crawl as a job. It can be run to its end on several threads, or stepped by a caller that has
/// no threads; the graph is the same. Either may throw std::bad_alloc.
class Crawler {
 public:
  /// Does no work yet. The terrain must outlive it.
  Crawler(const Terrain& terrain, CrawlOptions options);
  ~Crawler();
  Crawler(const Crawler&) = delete;
  Crawler& operator=(const Crawler&) = delete;

  /// Does a little of the work on this thread, typically a few milliseconds of it. Returns false
  /// when the crawl is over.
  bool step();
  /// Does all the remaining work, on `CrawlOptions::threads` threads.
  void run();
  /// Its graph is null until the crawl is over.
  Crawl result() const;

 private:
  class Job;
  std::unique_ptr<Job> job_;
};

Crawl crawl(const Terrain& terrain, const CrawlOptions& options = {});

}  // namespace rb::nav
