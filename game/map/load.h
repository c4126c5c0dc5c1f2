// Finds a map by path or by name, and reads it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/files.h"
#include "game/map/map.h"

namespace rb {

inline constexpr std::string_view default_map = "foundry";

/// Something that the mapper probably did not mean. The map still plays.
struct MapWarning {
  std::string message;           ///< Safe to show.
  std::optional<Vec2> position;  ///< In tiles; empty when it is about the whole map.
};

/// "at 12, 7: ...", or the message alone.
std::string describe(const MapWarning& warning);

struct LoadedMap {
  Map map;
  std::string name;  ///< The file's name without its extension, safe to show.
  Path path;
  std::vector<Path> files;  ///< `path`, then the tilesets and templates that it uses.
  std::vector<MapWarning> warnings;
  Vec2 origin;  ///< Where Tiled shows the map's top left, in tiles: 0, 0 unless it is infinite.
};

/// Reads a Tiled map, TMX or JSON. What is not the path of a file is looked up among the stock
/// arenas and courses. The map is valid and in canonical form (see validate.h and codec.h).
/// Throws Error, naming the file, the place and the cause.
LoadedMap load_map(std::string_view path_or_stock_name);

/// The names of the shipped arenas, sorted. The courses are not among them.
std::vector<std::string> stock_maps();
/// The names of the shipped obstacle courses, sorted.
std::vector<std::string> stock_courses();

}  // namespace rb
