#include "server/host/rotation.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/map/load.h"

namespace rb::server {

Arena load_arena(const std::string& map, Mode mode) {
  LoadedMap loaded = load_map(map);
  if (const auto why = why_unplayable(loaded.map, mode)) {
    throw Error(fmt::format("{}: {}", clean_text(map), *why));
  }
  if (loaded.map.title.empty()) loaded.map.title = clean_text(loaded.name, 64);
  return {map, loaded.name, mode, std::make_shared<const Terrain>(std::move(loaded.map))};
}

std::vector<RotationEntry> rotation_of(const Config& config) {
  if (!config.rotation.empty()) return config.rotation;
  if (!config.map.empty()) return {{config.map}};
  std::vector<RotationEntry> entries;
  for (const std::string& name : stock_maps()) {
    const Map map = load_map(name).map;
    // A map has about as many spawns as it has room for players.
    const int room = int(map.spawns.size());
    const bool suits = room >= config.fill && room <= 2 * config.player_limit();
    if (why_unplayable(map, config.mode) || (!suits && config.mode != Mode::ctf)) continue;
    entries.insert(name == default_map ? entries.begin() : entries.end(), {name});
  }
  if (entries.empty()) entries.push_back({std::string(default_map)});
  return entries;
}

Arena Rotation::prepared(Arena arena, const Arena& other) const {
  if (other.atlas && other.terrain->map() == arena.terrain->map()) {
    arena.atlas = other.atlas;
    return arena;
  }
  arena.atlas = std::make_shared<nav::Atlas>(
      arena.terrain,
      nav::AtlasOptions{cache_folder() / "nav", config_.learn ? config_.data() / "learned" : Path(),
                        [log = log_](const std::string& message) { log.warn(message); }});
  return arena;
}

std::optional<Arena> Rotation::load_next() {
  const std::vector<RotationEntry> entries = rotation_of(config_);
  for (std::size_t tries = 0; tries < entries.size(); ++tries) {
    const RotationEntry& entry = entries[position_++ % entries.size()];
    try {
      return load_arena(entry.map, entry.mode.value_or(config_.mode));
    } catch (const Error& error) {
      log_.warn(fmt::format("skipping a map of the rotation: {}", error.what()));
    }
  }
  return {};
}

Arena Rotation::first() {
  if (!config_.map.empty()) return prepared(load_arena(config_.map, config_.mode), {});
  std::optional<Arena> arena = load_next();
  if (!arena) throw Error("no map of the rotation can be played");
  return prepared(std::move(*arena), {});
}

void Rotation::look_ahead(const Arena& current) {
  if (looked_ahead_ || !current.atlas->graph()) return;
  looked_ahead_ = true;
  upcoming_ = load_next();
  if (upcoming_) upcoming_ = prepared(std::move(*upcoming_), current);
}

Arena Rotation::next(const Arena& current) {
  if (!std::exchange(looked_ahead_, false)) upcoming_ = load_next();
  if (!upcoming_) return current;
  Arena arena = *std::exchange(upcoming_, std::nullopt);
  return arena.atlas ? arena : prepared(std::move(arena), current);
}

void Rotation::forget() {
  if (upcoming_) --position_;
  upcoming_.reset();
  looked_ahead_ = false;
}

std::vector<std::string> Rotation::names() const {
  std::vector<std::string> names = stock_maps();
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
    if (stock == keyword(name)) return stock;
  }
  return {};
}

}  // namespace rb::server
