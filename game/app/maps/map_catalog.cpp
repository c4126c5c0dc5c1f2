#include "game/app/maps/map_catalog.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/map/load.h"

namespace rb::app {
namespace {

std::vector<std::string> map_files_in(const Path& folder) {
  std::vector<std::string> files;
  std::error_code fault;
  for (std::filesystem::directory_iterator file(folder, fault), end; !fault && file != end;
       file.increment(fault)) {
    const std::string ending = keyword(file->path().extension().string());
    if (ending == ".tmx" || ending == ".tmj" || ending == ".json")
      files.push_back(file->path().string());
  }
  std::ranges::sort(files);
  files.resize(std::min(files.size(), MapCatalog::max_own_maps));
  return files;
}

}  // namespace

std::string CatalogMap::obstacle(Mode mode) const {
  return map ? why_unplayable(*map, mode).value_or("") : problem;
}

MapCatalog::MapCatalog(const Path& own_folder) {
  const auto list = [&](const std::vector<std::string>& sources, CatalogMap::Kind kind) {
    for (const std::string& source : sources)
      maps_.push_back({source, kind, clean_text(Path(source).stem().string())});
  };
  list(stock_maps(), CatalogMap::Kind::arena);
  list(stock_races(), CatalogMap::Kind::course);
  while (!complete()) read_next();
  list(map_files_in(own_folder), CatalogMap::Kind::own);
}

void MapCatalog::include(const std::string& source) {
  if (source.empty() || find(source) != nullptr) return;
  maps_.push_back({source, CatalogMap::Kind::own, clean_text(Path(source).stem().string())});
}

const CatalogMap* MapCatalog::find(std::string_view source) const {
  const auto found = std::ranges::find(maps_, source, &CatalogMap::source);
  return found != maps_.end() ? &*found : nullptr;
}

const CatalogMap* MapCatalog::find(const Map& map) const {
  const auto found = std::ranges::find_if(
      maps_, [&](const CatalogMap& entry) { return entry.map && *entry.map == map; });
  return found != maps_.end() ? &*found : nullptr;
}

void MapCatalog::read_next() {
  if (complete()) return;
  CatalogMap& entry = maps_[unread_++];
  try {
    Map map = load_map(entry.source).map;
    if (map.title.empty()) map.title = clean_text(entry.title, 64);
    entry.title = map.title;
    entry.map = std::make_shared<const Map>(std::move(map));
  } catch (const Error& error) {
    entry.problem = error.what();
  }
}

std::vector<const CatalogMap*> MapCatalog::offered_for(Mode mode) const {
  std::vector<const CatalogMap*> offered;
  for (const CatalogMap& entry : maps_) {
    const bool suits =
        (entry.kind == CatalogMap::Kind::course) == is_race(mode) && entry.obstacle(mode).empty();
    if (suits || entry.kind == CatalogMap::Kind::own) offered.push_back(&entry);
  }
  return offered;
}

Path own_maps_folder() { return data_folder() / "maps"; }

}  // namespace rb::app
