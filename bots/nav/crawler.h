// Builds a map's graph by playing programs of buttons through the real movement code.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stop_token>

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
};

struct Crawl {
  std::shared_ptr<const Graph> graph;  ///< Null when the crawl was stopped.
  std::int64_t trials = 0;
  std::int64_t ticks = 0;
};

Crawl crawl(const Terrain& terrain, const CrawlOptions& options = {});

}  // namespace rb::nav
