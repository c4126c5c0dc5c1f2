#include "server/host/rotation.h"

#include <fmt/format.h>

#include <exception>
#include <new>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/folders.h"

namespace rb::server {
namespace {

constexpr std::size_t small_map_tiles = 20'000;

struct FoundMap {
  std::optional<HostedMap> map;
  std::size_t next_position = 0;
};

/// The first usable map from `position` on.
FoundMap find_usable(const Config& config, MapCatalog& catalog, std::size_t position,
                     const std::set<std::string>& excluded, const Log& log) {
  std::size_t count = 1;
  for (std::size_t tries = 0; tries < count; ++tries) {
    std::string source;
    try {
      const std::vector<RotationEntry> entries = catalog.rotation(config);
      count = entries.size();
      const RotationEntry& entry = entries[position++ % count];
      source = entry.map;
      if (excluded.contains(source)) continue;
      return {load_hosted_map(entry, entry.mode.value_or(config.mode), config.threaded), position};
    } catch (const std::bad_alloc&) {
      log.warn(fmt::format("skipping a map of the rotation: {}: out of memory", source));
    } catch (const std::exception& error) {
      log.warn(fmt::format("skipping a map of the rotation: {}", error.what()));
    }
  }
  return {{}, position};
}

}  // namespace

HostedMap Rotation::prepared(HostedMap hosted_map, const HostedMap& current) const {
  if (hosted_map.nav_cache) return hosted_map;
  for (const HostedMap* other : {&current, upcoming(), &spare_}) {
    if (other == nullptr || !other->nav_cache || other->nav_cache->failed() ||
        other->terrain->map() != hosted_map.terrain->map()) {
      continue;
    }
    hosted_map.nav_cache = other->nav_cache;
    hosted_map.terrain = other->terrain;
    return hosted_map;
  }
  // A small first map is crawled in a moment, and no match is under way that it could hold up.
  const bool urgent = !current.terrain && hosted_map.terrain->map().tiles.size() <= small_map_tiles;
  hosted_map.nav_cache = std::make_shared<nav::NavCache>(
      hosted_map.terrain,
      nav::NavCacheOptions{cache_folder() / "nav",
                           config_.learn ? config_.data() / "learned" : Path(),
                           [log = log_](const std::string& message) { log.warn(message); },
                           config_.threaded && !urgent});
  return hosted_map;
}

HostedMap Rotation::first() {
  if (!config_.map.empty())
    return prepared(load_hosted_map({config_.map}, config_.mode, config_.threaded), {});
  FoundMap found = find_usable(config_, *catalog_, 0, {}, log_);
  if (!found.map) throw Error("no map of the rotation can be played");
  position_ = found.next_position;
  return prepared(std::move(*found.map), {});
}

bool Rotation::exclude_if_crawl_failed(const HostedMap& hosted_map) {
  if (!hosted_map.nav_cache || !hosted_map.nav_cache->failed()) return false;
  if (uncrawlable_.insert(hosted_map.entry.map).second) {
    log_.warn(fmt::format("skipping {} until a reload: its crawl failed", hosted_map.name));
  }
  return true;
}

bool Rotation::should_skip(const HostedMap& current) const {
  return upcoming_ && current.nav_cache->failed();
}

void Rotation::load_next(const HostedMap& current) {
  if (upcoming_ && exclude_if_crawl_failed(*upcoming_)) {
    upcoming_.reset();
    next_ = Next::unknown;
  }
  if (next_ != Next::unknown) return;
  next_ = Next::loading;
  exclude_if_crawl_failed(current);
  loader_.post([this, config = config_, catalog = catalog_, position = position_, log = log_,
                excluded = uncrawlable_, generation = generation_] {
    return [this, generation, found = find_usable(config, *catalog, position, excluded, log)] {
      if (generation != generation_) return;
      next_ = Next::loaded;
      upcoming_ = found.map;
      position_after_upcoming_ = found.next_position;
    };
  });
}

void Rotation::look_ahead(const HostedMap& current) {
  if (!current.nav_cache->finished()) return;
  if (next_ == Next::unknown) load_next(current);
  if (next_ != Next::loaded) return;
  if (upcoming_ && !upcoming_->nav_cache) upcoming_ = prepared(*upcoming_, current);
  drop_spare();
}

std::optional<HostedMap> Rotation::take_next(const HostedMap& current) {
  load_next(current);
  if (next_ != Next::loaded) return {};
  next_ = Next::unknown;
  position_ = position_after_upcoming_;
  HostedMap hosted_map =
      prepared(std::exchange(upcoming_, std::nullopt).value_or(current), current);
  drop_spare();
  return hosted_map;
}

void Rotation::drop_spare() {
  if (spare_.terrain) loader_.release(std::make_shared<HostedMap>(std::exchange(spare_, {})));
}

void Rotation::forget() {
  ++generation_;
  next_ = Next::unknown;
  if (upcoming_ && upcoming_->nav_cache) {
    drop_spare();
    spare_ = std::move(*upcoming_);
  }
  upcoming_.reset();
}

void Rotation::forget(std::shared_ptr<MapCatalog> catalog) {
  catalog_ = std::move(catalog);
  uncrawlable_.clear();
  forget();
}

}  // namespace rb::server
