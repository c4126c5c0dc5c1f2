// A loaded map, and its crawl, which runs on other threads while the lab watches.
#pragma once

#include <mutex>
#include <thread>

#include "bots/nav/crawler.h"
#include "game/map/inspect.h"

namespace rb::lab {

class InspectedMap {
 public:
  struct TrialPath {
    std::vector<Vec2> feet;
    bool survived = false;
  };
  struct Findings {
    nav::Crawl crawl;
    std::vector<std::vector<Vec2>> edge_paths;
    std::vector<MapItem> unreachable;
  };

  /// `slowly` holds the crawl back, so that it can be watched.
  InspectedMap(LoadedMap loaded, bool slowly);

  const LoadedMap& loaded() const { return loaded_; }
  const std::shared_ptr<const Terrain>& terrain() const { return terrain_; }
  /// Whether the map or a file that it uses has been saved since the last call.
  bool was_saved();

  nav::CrawlProgress progress() const;
  std::vector<TrialPath> take_trials();
  /// Null until the crawl is done.
  const Findings* findings() const;

 private:
  void examine(const std::stop_token& stop, bool slowly);
  std::vector<std::filesystem::file_time_type> file_times() const;

  LoadedMap loaded_;
  std::shared_ptr<const Terrain> terrain_;
  std::vector<std::filesystem::file_time_type> times_;
  mutable std::mutex mutex_;
  nav::CrawlProgress progress_;
  std::vector<TrialPath> sim_bodies_;
  std::optional<Findings> findings_;
  std::jthread crawler_;  ///< Last, so that it ends before what it uses.
};

}  // namespace rb::lab
