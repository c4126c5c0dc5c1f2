// A server's graph for one map: loaded or crawled in the background, and improved by watching
// players.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "bots/nav/graph.h"
#include "bots/nav/learn/learned_move.h"
#include "engine/core/background_job.h"
#include "engine/core/files.h"

namespace rb::nav {

struct NavCacheOptions {
  Path cache_folder;    ///< Empty for no cache.
  Path learned_folder;  ///< Empty to switch learning off.
  /// Told, from any thread, of a file that could not be read or written, or of a crawl that failed.
  /// It is never called after the NavCache is destroyed.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
  /// Whether its threads run at a low priority and leave a core free, for a match's sake.
  bool yields = false;
  /// Past this, the graphs that were used longest ago are removed from the cache.
  std::uintmax_t cache_bytes = std::uintmax_t{256} << 20;
};

class NavCache {
 public:
  /// Returns at once; the graph is loaded or crawled by a BackgroundJob.
  NavCache(std::shared_ptr<const Terrain> terrain, NavCacheOptions options);
  /// Tells that job to stop, and does not wait for it.
  ~NavCache();
  NavCache(const NavCache&) = delete;
  NavCache& operator=(const NavCache&) = delete;

  /// The latest graph, or null when there is none yet. Ask between ticks: the crawl of a big map
  /// publishes several as it goes, and learning publishes more.
  std::shared_ptr<const Graph> graph() const;
  /// Whether the full graph is published, or the crawl has failed.
  bool finished() const;
  /// Whether memory or threads ran out before the crawl was done. There is then no graph.
  bool failed() const;
  /// Blocks until it has finished, and every move seen so far has been judged and stored.
  void wait() const;
  /// How long loading or crawling took, once it has finished.
  double seconds() const;

  /// Shows it one tick of a human: the body, tick and loadout before the step, and the buttons
  /// applied. Cheap enough to call for every living human on every tick.
  void watch(Seat seat, const Body& before, Input input, Tick tick, const Loadout& loadout = {});

 private:
  class Job;

  std::shared_ptr<Job> job_;  ///< Shared with the steps, which may outlive this object.
  BackgroundJob background_;
};

}  // namespace rb::nav
