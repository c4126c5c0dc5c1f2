#include "game/map/load.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/map/inspect.h"
#include "game/map/tiled/reader.h"
#include "game/map/tiled/warnings.h"
#include "game/map/validate.h"

namespace rb {
namespace {

Path stock_folder() { return shipped_folder() / "maps"; }
Path course_folder() { return stock_folder() / "courses"; }
Path race_folder() { return stock_folder() / "races"; }

std::vector<std::string> maps_in(const Path& folder) {
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (entry.path().extension() == ".tmx") names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

Path find_map(std::string_view path_or_name) {
  Path path(path_or_name);
  std::error_code unreadable;
  const auto status = std::filesystem::status(path, unreadable);
  if (path.has_parent_path() || (exists(status) && !is_directory(status))) return path;
  for (const Path& folder : {stock_folder(), race_folder(), course_folder()}) {
    for (const std::string& name : maps_in(folder)) {
      if (keyword(name) == keyword(path_or_name)) return folder / (name + ".tmx");
    }
  }
  throw Error(clean_text(fmt::format("{}: no such map file or stock map (the stock maps: {})",
                                     path_or_name.empty() ? "\"\"" : path_or_name,
                                     fmt::join(stock_maps(), ", "))));
}

/// A server's package has no themes, and so cannot tell.
void check_theme(const std::string& theme, tiled::Warnings& warnings) {
  if (theme.empty()) return;
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const auto& entry :
       std::filesystem::directory_iterator(shipped_folder() / "assets" / "themes", unreadable)) {
    if (entry.is_directory(unreadable))
      names.push_back(clean_text(keyword(entry.path().filename().string())));
  }
  if (names.empty() || std::ranges::count(names, theme) > 0) return;
  std::ranges::sort(names);
  const std::vector<std::string_view> known(names.begin(), names.end());
  warnings.add(fmt::format("the theme {} is unknown, so the default is used (the themes: {})",
                           tiled::with_suggestion(theme, known), fmt::join(names, ", ")));
}

}  // namespace

std::string describe(const MapWarning& warning) {
  if (!warning.position) return warning.message;
  constexpr std::size_t most_listed = 3;
  const auto place = [](Vec2 position) {
    return fmt::format("{:g}, {:g}", position.x, position.y);
  };
  std::string text = fmt::format("at {}: {}", place(*warning.position), warning.message);
  const std::size_t others = warning.also_at.size();
  for (std::size_t i = 0; i < std::min(others, most_listed); ++i) {
    text += (i == 0 ? " (also at " : "; ") + place(warning.also_at[i]);
  }
  if (others > most_listed) text += fmt::format("; and {} more", others - most_listed);
  return others > 0 ? text + ")" : text;
}

MapError::MapError(std::vector<std::string> causes)
    : Error(causes.size() == 1 ? causes.front()
                               : fmt::format("{} (and {} more: ropeburn-tool check lists them)",
                                             causes.front(), causes.size() - 1)),
      causes_(std::move(causes)) {}

LoadedMap load_map(std::string_view path_or_stock_name) {
  const Path path = find_map(path_or_stock_name);
  LoadedMap loaded = tiled::read_map(path);
  loaded.path = path;
  loaded.name = clean_text(path.stem().string(), max_map_text_bytes);
  tiled::Warnings warnings;
  check_theme(loaded.map.theme, warnings);
  for (MapWarning& warning : inspect(loaded.map))
    warnings.add(std::move(warning.message), warning.position);
  std::ranges::move(warnings.take({}), std::back_inserter(loaded.warnings));
  return loaded;
}

std::vector<std::string> stock_maps() { return maps_in(stock_folder()); }
std::vector<std::string> stock_courses() { return maps_in(course_folder()); }

std::vector<std::string> stock_races() {
  // A course that is not named here comes last.
  constexpr std::array<std::string_view, 8> easiest_first{
      "footwork", "first-swing", "steel", "treetops", "icefall", "furnace", "clockwork", "summit"};
  std::vector<std::string> names = maps_in(race_folder());
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::ranges::find(easiest_first, name) - easiest_first.begin();
  });
  return names;
}

}  // namespace rb
