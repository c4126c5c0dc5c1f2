// Chooses the next map, and starts its crawl while the one before is still being played.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bots/nav/nav_cache.h"
#include "game/art/load.h"
#include "server/host/config.h"
#include "server/host/log.h"

namespace rb::server {

struct HostedMap {
  std::string source;  ///< The path or name that it was loaded by.
  std::string name;
  Mode mode = default_mode;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<nav::NavCache> nav_cache;  ///< Null until it is played or comes next.
  /// It is read when first asked for, between matches, since decoding pictures takes a while.
  std::shared_future<art::LoadedArt> art;
};

/// Throws Error when the map cannot be read, or lacks what the mode needs.
HostedMap load_hosted_map(const std::string& map, Mode mode);

/// The config's rotation; or its map alone; or with neither, the stock maps that suit it.
std::vector<RotationEntry> rotation_of(const Config& config);

class Rotation {
 public:
  /// Both must outlive it.
  Rotation(const Config& config, const Log& log) : config_(config), log_(log) {}

  /// Throws Error when the config's `map`, or every map of its rotation, is unusable.
  HostedMap first();
  /// Skips maps that are broken or whose crawl failed, with a warning. With none left it is
  /// `current` again.
  HostedMap next(const HostedMap& current);
  /// Once the crawl of `current` is done, begins that of the next.
  void look_ahead(const HostedMap& current);
  /// Whether the crawl of `current` has failed, and there is another map to play instead.
  bool should_skip(const HostedMap& current) const;
  /// Drops the map that was loaded ahead. Call it after the config has changed.
  void forget();

  /// Gives the map its nav cache. It shares that of `other` if the two maps are the same.
  HostedMap prepared(HostedMap hosted_map, const HostedMap& other) const;
  /// The path of a map of the rotation or an offered stock map, by name. Players may ask for no
  /// others.
  std::optional<std::string> source_of(std::string_view name) const;
  std::vector<std::string> names() const;

 private:
  std::optional<HostedMap> load_next();
  bool exclude_if_crawl_failed(const HostedMap& hosted_map);

  const Config& config_;
  const Log& log_;
  std::size_t position_ = 0;
  std::optional<HostedMap> upcoming_;
  std::set<std::string> uncrawlable_;  ///< By source.
  bool looked_ahead_ = false;
};

}  // namespace rb::server
