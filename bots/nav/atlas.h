// A server's graph for one map: cached or crawled off the tick thread, and taught by its players.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "bots/nav/graph.h"
#include "engine/core/files.h"
#include "game/movement/step.h"

namespace rb::nav {

struct AtlasOptions {
  Path cache_folder;    ///< Empty for no cache.
  Path learned_folder;  ///< Empty to switch learning off.
  /// Told, from any thread, of a file that could not be read or written. Play goes on.
  std::function<void(const std::string&)> warn;
};

class Atlas {
 public:
  /// Returns at once; the graph is loaded or crawled on another thread.
  Atlas(std::shared_ptr<const Terrain> terrain, AtlasOptions options);
  /// Stops a crawl that is under way, and stores what was learned.
  ~Atlas();

  /// Null until the crawl is done. Ask between ticks: learning publishes new graphs.
  std::shared_ptr<const Graph> graph() const;
  /// Blocks until the crawl is done and every move seen so far has been judged.
  void wait() const;
  /// How long loading or crawling took, once there is a graph.
  double seconds() const;

  /// Shows it one tick of a human: the body and moment before the step, and the buttons applied.
  /// Cheap enough to call for every living human on every tick.
  void watch(Seat seat, const Body& before, Input input, const Moment& moment);
};

}  // namespace rb::nav
