// A server's graph for one map: cached or crawled off the tick thread, and taught by its players.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "bots/nav/graph.h"
#include "bots/nav/learn/learned_move.h"
#include "engine/core/files.h"

namespace rb::nav {

struct NavCacheOptions {
  Path cache_folder;    ///< Empty for no cache.
  Path learned_folder;  ///< Empty to switch learning off.
  /// Told, from any thread, of a file that could not be read or written. Play goes on.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

class NavCache {
 public:
  /// Returns at once; the graph is loaded or crawled on another thread, which the destructor stops.
  NavCache(std::shared_ptr<const Terrain> terrain, NavCacheOptions options);

  /// Null until the crawl is done. Ask between ticks: learning publishes new graphs.
  std::shared_ptr<const Graph> graph() const;
  /// Blocks until the crawl is done and every move seen so far has been judged and stored.
  void wait() const;
  /// How long loading or crawling took, once there is a graph.
  double seconds() const;

  /// Shows it one tick of a human: the body and tick before the step, and the buttons applied.
  /// Cheap enough to call for every living human on every tick.
  void watch(Seat seat, const Body& before, Input input, Tick tick);

 private:
  void work(const std::stop_token& stop);
  std::shared_ptr<const Graph> load_or_crawl(const std::stop_token& stop) const;
  std::vector<LearnedMove> load_learned_moves(const Path& file) const;
  void store(const Path& file, ByteSpan bytes) const;
  void publish(std::shared_ptr<const Graph> graph);
  std::optional<LearnedMove> next_move(const std::stop_token& stop);

  std::shared_ptr<const Terrain> terrain_;
  NavCacheOptions options_;
  std::array<MoveRecorder, max_seats> recorders_;

  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::shared_ptr<const Graph> graph_;
  std::deque<LearnedMove> unjudged_;
  bool busy_ = true;
  double seconds_ = 0;
  std::jthread worker_;  ///< Last, so that it ends before what it uses.
};

}  // namespace rb::nav
