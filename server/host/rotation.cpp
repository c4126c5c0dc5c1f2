#include "server/host/rotation.h"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/map/load.h"

namespace rb::server {
namespace {

/// A map with the newer machines would drop the players who have release 0.1. So a server that
/// others can join plays it only when its host asks for it.
bool is_offered(const Map& stock_map, const Config& config) {
  return config.is_private || map_format(stock_map) == 1;
}

}  // namespace

HostedMap load_hosted_map(const std::string& map, Mode mode) {
  LoadedMap loaded = load_map(map);
  if (const auto why = why_unplayable(loaded.map, mode)) {
    throw Error(fmt::format("{}: {}", clean_text(map), *why));
  }
  if (loaded.map.title.empty()) loaded.map.title = clean_text(loaded.name, 64);
  HostedMap hosted_map{map, loaded.name, mode, std::make_shared<const Terrain>(loaded.map)};
  hosted_map.art = std::async(std::launch::deferred, [source = std::move(loaded)] {
    art::LoadedArt result = art::load_art(source);
    result.art.reset();  // A server needs only the bundle.
    return result;
  });
  return hosted_map;
}

std::vector<RotationEntry> rotation_of(const Config& config) {
  if (!config.rotation.empty()) return config.rotation;
  if (!config.map.empty()) return {{config.map}};
  std::vector<RotationEntry> entries;
  for (const std::string& name : stock_maps()) {
    const Map map = load_map(name).map;
    if (!is_offered(map, config)) continue;
    // A map has about as many spawns as it has room for players.
    const int room = int(map.spawns.size());
    const bool suits = room >= config.fill && room <= 2 * config.player_limit();
    if (why_unplayable(map, config.mode) || (!suits && !has_flags(config.mode))) continue;
    entries.insert(name == default_map ? entries.begin() : entries.end(), {name});
  }
  if (entries.empty()) entries.push_back({std::string(default_map)});
  return entries;
}

HostedMap Rotation::prepared(HostedMap hosted_map, const HostedMap& other) const {
  if (other.nav_cache && !other.nav_cache->failed() &&
      other.terrain->map() == hosted_map.terrain->map()) {
    hosted_map.nav_cache = other.nav_cache;
    return hosted_map;
  }
  hosted_map.nav_cache = std::make_shared<nav::NavCache>(
      hosted_map.terrain,
      nav::NavCacheOptions{cache_folder() / "nav",
                           config_.learn ? config_.data() / "learned" : Path(),
                           [log = log_](const std::string& message) { log.warn(message); }});
  return hosted_map;
}

std::optional<HostedMap> Rotation::load_next() {
  const std::vector<RotationEntry> entries = rotation_of(config_);
  for (std::size_t tries = 0; tries < entries.size(); ++tries) {
    const RotationEntry& entry = entries[position_++ % entries.size()];
    if (uncrawlable_.contains(entry.map)) continue;
    try {
      return load_hosted_map(entry.map, entry.mode.value_or(config_.mode));
    } catch (const Error& error) {
      log_.warn(fmt::format("skipping a map of the rotation: {}", error.what()));
    } catch (const std::bad_alloc&) {
      log_.warn(fmt::format("skipping a map of the rotation: {}: out of memory", entry.map));
    }
  }
  return {};
}

HostedMap Rotation::first() {
  if (!config_.map.empty()) return prepared(load_hosted_map(config_.map, config_.mode), {});
  std::optional<HostedMap> hosted_map = load_next();
  if (!hosted_map) throw Error("no map of the rotation can be played");
  return prepared(std::move(*hosted_map), {});
}

bool Rotation::exclude_if_crawl_failed(const HostedMap& hosted_map) {
  if (!hosted_map.nav_cache || !hosted_map.nav_cache->failed()) return false;
  if (uncrawlable_.insert(hosted_map.source).second) {
    log_.warn(fmt::format("skipping {} until a reload: its crawl failed", hosted_map.name));
  }
  return true;
}

bool Rotation::should_skip(const HostedMap& current) const {
  return upcoming_ && current.nav_cache->failed();
}

void Rotation::look_ahead(const HostedMap& current) {
  if (looked_ahead_ || !current.nav_cache->finished()) return;
  looked_ahead_ = true;
  exclude_if_crawl_failed(current);
  upcoming_ = load_next();
  if (upcoming_) upcoming_ = prepared(std::move(*upcoming_), current);
}

HostedMap Rotation::next(const HostedMap& current) {
  if (!std::exchange(looked_ahead_, false)) upcoming_ = load_next();
  if (upcoming_ && exclude_if_crawl_failed(*upcoming_)) upcoming_ = load_next();
  if (!upcoming_) return current;
  HostedMap hosted_map = *std::exchange(upcoming_, std::nullopt);
  return hosted_map.nav_cache ? hosted_map : prepared(std::move(hosted_map), current);
}

void Rotation::forget() {
  if (upcoming_) --position_;
  upcoming_.reset();
  uncrawlable_.clear();
  looked_ahead_ = false;
}

std::vector<std::string> Rotation::names() const {
  std::vector<std::string> names = stock_maps();
  std::erase_if(names,
                [&](const std::string& name) { return !is_offered(load_map(name).map, config_); });
  for (const RotationEntry& entry : rotation_of(config_)) {
    const std::string name = clean_text(Path(entry.map).stem().string());
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::optional<std::string> Rotation::source_of(std::string_view name) const {
  for (const RotationEntry& entry : rotation_of(config_)) {
    if (keyword(Path(entry.map).stem().string()) == keyword(name)) return entry.map;
  }
  for (const std::string& stock : stock_maps()) {
    if (stock == keyword(name) && is_offered(load_map(stock).map, config_)) return stock;
  }
  return {};
}

}  // namespace rb::server
