// Finds a map by path or by name, and reads it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "game/map/map.h"
#include "game/map/tiled/ground_rule.h"

namespace rb {

inline constexpr std::string_view default_map = "foundry";

/// Something that the mapper probably did not mean. The map still plays.
struct MapWarning {
  std::string message;           ///< Safe to show.
  std::optional<Vec2> position;  ///< In tiles; empty when it is about the whole map.
  std::vector<Vec2> also_at;     ///< The other places of which the same is true.
};

/// "at 12, 7: ...", or the message alone. The first few of the other places follow.
std::string describe(const MapWarning& warning);

/// A map that cannot be played. `what()` gives the first cause, and says how many others there are.
class MapError : public Error {
 public:
  /// There must be at least one cause.
  explicit MapError(std::vector<std::string> causes);
  /// Each names the file, the place and the cause.
  const std::vector<std::string>& causes() const { return causes_; }

 private:
  std::vector<std::string> causes_;
};

struct LoadedMap {
  Map map;
  std::string name;  ///< The file's name without its extension, safe to show.
  Path path;
  std::vector<Path> files;  ///< `path`, then the project, tilesets and templates that it uses.
  std::vector<MapWarning> warnings;
  Vec2 origin;  ///< Where Tiled shows the map's top left, in tiles: 0, 0 unless it is infinite.
  bool skin = true;  ///< The map property: whether the theme draws the ground. It is not played.
  tiled::GroundRule ground_rule{};  ///< The one by which its ground was found.
};

/// Reads a Tiled map, TMX or JSON. What is not the path of a file is looked up among the stock
/// arenas, races and courses. The map is valid and in canonical form (see validate.h and codec.h).
/// Throws Error, naming the file, the place and the cause; a MapError when it can list them all.
LoadedMap load_map(std::string_view path_or_stock_name);

/// The names of the shipped arenas, sorted. The courses are not among them.
std::vector<std::string> stock_maps();
/// The names of the shipped obstacle courses, sorted.
std::vector<std::string> stock_courses();
/// The names of the shipped race courses, from the easiest. The first `training_races` teach.
std::vector<std::string> stock_races();
inline constexpr int training_races = 3;

}  // namespace rb
