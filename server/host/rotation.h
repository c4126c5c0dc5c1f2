// Chooses the next map, and loads and crawls it while the one before is still being played.
#pragma once

#include <set>

#include "engine/core/worker.h"
#include "server/host/hosted_map.h"
#include "server/host/log.h"
#include "server/host/map_catalog.h"

namespace rb::server {

class Rotation {
 public:
  /// All three must outlive it.
  Rotation(const Config& config, const Log& log, Worker& loader)
      : config_(config), log_(log), loader_(loader) {}

  /// Loads it on this thread. Throws Error when the config's `map`, or every map of its rotation,
  /// is unusable.
  HostedMap first();
  /// Has the loader load the next map, unless that is done or under way. It skips maps that are
  /// broken or whose crawl failed, with a warning.
  void load_next(const HostedMap& current);
  /// Nothing while the next map is being loaded. With no usable map it is `current` again.
  std::optional<HostedMap> take_next(const HostedMap& current);
  /// Once the crawl of `current` is done, loads the next map and begins its crawl.
  void look_ahead(const HostedMap& current);
  /// Whether the crawl of `current` has failed, and there is another map to play instead.
  bool should_skip(const HostedMap& current) const;

  /// Chooses the next map again. Call it after the config has changed.
  void forget();
  /// The same, after a reload that has read the maps again.
  void forget(std::shared_ptr<MapCatalog> catalog);

  /// Gives the map its nav cache, which it shares with the same map if that is loaded already.
  HostedMap prepared(HostedMap hosted_map, const HostedMap& current) const;
  /// Only for jobs on the loader.
  const std::shared_ptr<MapCatalog>& catalog() const { return catalog_; }
  /// Null until it is loaded.
  const HostedMap* upcoming() const { return upcoming_ ? &*upcoming_ : nullptr; }

 private:
  enum class Next : std::uint8_t { unknown, loading, loaded };

  bool exclude_if_crawl_failed(const HostedMap& hosted_map);
  void drop_spare();

  const Config& config_;
  const Log& log_;
  Worker& loader_;
  std::shared_ptr<MapCatalog> catalog_ = std::make_shared<MapCatalog>();
  std::size_t position_ = 0;  ///< Of the entry to try next.
  std::size_t position_after_upcoming_ = 0;
  Next next_ = Next::unknown;
  int generation_ = 0;  ///< A map that was asked for before the last `forget` is not wanted.
  std::optional<HostedMap> upcoming_;
  /// The map that came next before a `forget`. Its crawl goes on, in case it comes next again.
  HostedMap spare_;
  std::set<std::string> uncrawlable_;  ///< By source.
};

}  // namespace rb::server
