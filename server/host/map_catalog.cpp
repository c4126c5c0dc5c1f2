#include "server/host/map_catalog.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/map/load.h"

namespace rb::server {
namespace {

/// A map has about as many spawns as it has room for players.
bool is_roomy(const MapSummary& map, const Config& config) {
  return map.spawns >= config.fill && map.spawns <= 2 * config.player_limit();
}

/// The same entries, from the one after `source` round to that one.
std::vector<RotationEntry> starting_after(std::vector<RotationEntry> entries,
                                          const std::string& source) {
  const auto present = std::ranges::find(entries, source, &RotationEntry::map);
  if (present != entries.end()) std::ranges::rotate(entries, present + 1);
  return entries;
}

}  // namespace

const MapSummary& MapCatalog::summary(const std::string& source) {
  if (!known_.contains(source)) {
    Known known;
    try {
      const LoadedMap loaded = load_map(source);
      const Map& map = loaded.map;
      known.summary = {map.title.empty() ? loaded.name : map.title, int(map.spawns.size()),
                       map_format(map) > 1};
      for (int i = 0; i < mode_count; ++i)
        known.summary.why_unplayable[i] = why_unplayable(map, Mode(i));
    } catch (const Error& error) {
      known.fault = error.what();
    }
    known_[source] = std::move(known);
  }
  const Known& known = known_[source];
  if (!known.fault.empty()) throw Error(known.fault);
  return known.summary;
}

void MapCatalog::check_playable(const std::string& source, Mode mode) {
  if (const std::optional<std::string>& why = summary(source).why_unplayable[int(mode)])
    throw Error(fmt::format("{}: {}", clean_text(source), *why));
}

std::vector<std::string> MapCatalog::offered_arenas(const Config& config) {
  std::vector<std::string> names = stock_maps();
  // A map with the newer machines would drop the players who have release 0.1. So a server that
  // others can join plays it only when its host asks for it.
  std::erase_if(names, [&](const std::string& name) {
    return !config.is_private && summary(name).needs_newer_client;
  });
  return names;
}

std::vector<RotationEntry> MapCatalog::rotation(const Config& config) {
  if (!config.rotation.empty()) return config.rotation;
  if (!config.map.empty()) return {{config.map}};
  std::vector<RotationEntry> entries;
  if (is_race(config.mode)) {
    for (const std::string& name : stock_races()) entries.push_back({name});
    if (!entries.empty()) return entries;
  }
  for (const std::string& name : offered_arenas(config)) {
    const MapSummary& map = summary(name);
    if (!map.suits(config.mode) || (!is_roomy(map, config) && !has_flags(config.mode))) continue;
    entries.insert(name == default_map ? entries.begin() : entries.end(), {name});
  }
  if (entries.empty()) entries.push_back({std::string(default_map)});
  return entries;
}

std::vector<OfferedMap> MapCatalog::offered(const Config& config) {
  std::vector<OfferedMap> maps;
  const auto offer = [&](const RotationEntry& entry) {
    const std::string name = clean_text(Path(entry.map).stem().string());
    const auto is_same = [&](const OfferedMap& map) { return keyword(map.name) == keyword(name); };
    if (std::ranges::none_of(maps, is_same)) maps.push_back({name, entry});
  };
  for (const RotationEntry& entry : config.rotation) offer(entry);
  if (!config.map.empty()) offer({config.map});
  for (const std::string& name : offered_arenas(config)) offer({name});
  for (const std::string& name : stock_races()) offer({name, Mode::race});
  if (config.is_private) {
    for (const std::string& name : stock_courses()) offer({name});
  }
  return maps;
}

std::vector<OfferedMap> MapCatalog::successors(const Config& config, const std::string& source,
                                               Mode mode, std::size_t count) {
  std::vector<OfferedMap> maps;
  const auto take = [&](const std::vector<RotationEntry>& entries, const auto& fits) {
    for (const RotationEntry& entry : starting_after(entries, source)) {
      if (maps.size() == count) return;
      if (entry.map == source || entry.mode.value_or(mode) != mode) continue;
      try {
        const MapSummary& map = summary(entry.map);
        const bool is_new = map.title != summary(source).title &&
                            std::ranges::count(maps, map.title, &OfferedMap::name) == 0;
        if (is_new && map.suits(mode) && fits(map)) maps.push_back({map.title, entry});
      } catch (const std::exception&) {
        continue;  // The rotation warns of it when its turn comes.
      }
    }
  };
  std::vector<RotationEntry> stock;
  for (const std::string& name : is_race(mode) ? stock_races() : stock_maps())
    stock.push_back({name});
  const auto keeps_players = [&](const MapSummary& map) {
    return config.is_private || is_race(mode) || !map.needs_newer_client;
  };
  take(config.rotation, [](const MapSummary& /*map*/) { return true; });
  take(stock, [&](const MapSummary& map) { return keeps_players(map) && is_roomy(map, config); });
  take(stock, keeps_players);
  return maps;
}

std::optional<OfferedMap> MapCatalog::find_offered(const Config& config, std::string_view name) {
  for (const OfferedMap& map : offered(config)) {
    if (keyword(map.name) == keyword(name)) return map;
  }
  return {};
}

}  // namespace rb::server
