// Writes Tiled maps for the reader's tests, loads them, and shows the result as text.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/map/load.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/refusal.h"

namespace rb::test {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

inline std::vector<std::string> warnings_of(const LoadedMap& loaded) {
  std::vector<std::string> lines;
  lines.reserve(loaded.warnings.size());
  for (const MapWarning& warning : loaded.warnings) lines.push_back(describe(warning));
  return lines;
}

/// Some of a map's rows, in the letters of drawn_map.h.
inline std::vector<std::string> rows_of(const Map& map, int first, int count) {
  std::vector<std::string> rows(count);
  for (int y = 0; y < count; ++y) {
    for (int x = 0; x < map.width; ++x) rows[y] += ".#XI=H~/L7F"[int(map.tile(x, first + y))];
  }
  return rows;
}

/// A tile layer of 12 x 8 whose last rows are drawn, a digit for each tile id.
inline std::string tile_layer(std::string_view attributes, const std::vector<std::string>& rows) {
  std::string ids(12 * (8 - rows.size()), '0');
  for (const std::string& row : rows) ids += row + std::string(12 - row.size(), '0');
  std::ranges::replace(ids, '.', '0');
  return fmt::format(R"(<layer {} width="12" height="8"><data encoding="csv">{}</data></layer>)",
                     attributes, fmt::join(ids, ","));
}

inline std::string object_layer(std::string_view name, std::string_view objects) {
  return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

/// `name=value` pairs; a value that begins with # is a reference to the object of that id.
inline std::string properties(std::initializer_list<std::string_view> pairs) {
  std::string text = "<properties>";
  for (const std::string_view pair : pairs) {
    const std::string_view value = pair.substr(pair.find('=') + 1);
    const bool reference = value.starts_with('#');
    text +=
        fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", pair.substr(0, pair.find('=')),
                    reference ? "object" : "string", value.substr(reference ? 1 : 0));
  }
  return text + "</properties>";
}

/// 12 x 8 tiles of 10 pixels, with a spawn at 0.5, 7. Tile 1 is solid, 2 a slope and 3 a platform,
/// and 4 has no class. `content` is further tilesets, from id 5, and the layers.
inline std::string map_with(std::string_view content) {
  return fmt::format(
      R"(<map version="1.8" orientation="orthogonal" width="12" height="8" tilewidth="10" tileheight="10">
<tileset firstgid="1" name="t" tilewidth="10" tileheight="10" tilecount="4" columns="0">
<tile id="0" type="solid"/><tile id="1" type="slope"/><tile id="2" type="platform"/><tile id="3"/></tileset>
{}<objectgroup><object id="99" type="spawn" x="5" y="70"><point/></object></objectgroup></map>)",
      content);
}

/// The same with a solid bottom row.
inline std::string floored_map_with(std::string_view content) {
  return replaced(
      map_with(content), "<objectgroup><object id=\"99\"",
      tile_layer(R"(name="base")", {"111111111111"}) + "<objectgroup><object id=\"99\"");
}

struct Tiled : testing::Test {
  LoadedMap load(std::string_view text) const {
    return load_map(folder.write("map.tmx", text).string());
  }
  std::string refusal(std::string_view text) const {
    return test::refusal([&] { load(text); });
  }
  std::vector<std::string> warnings(std::string_view text) const { return warnings_of(load(text)); }
  /// By the real Tiled.
  std::string exported(const Path& map, const std::string& name,
                       std::vector<std::string> flags = {}) const {
    std::string file = folder.path() / name;
    flags.insert(flags.end(), {"--export-map", map, file});
    ChildOptions options = at_home(folder, flags);
    options.environment.emplace_back("QT_QPA_PLATFORM", "offscreen");
    EXPECT_EQ(run_child("tiled", options).status, 0);
    return file;
  }

  /// Loads the map, and checks that it is the same when the real Tiled has saved it as JSON.
  LoadedMap load_both_ways(std::string_view text) const {
    LoadedMap loaded = load(text);
    EXPECT_EQ(load_map(exported(loaded.path, "both.json")).map, loaded.map);
    return loaded;
  }

  ScratchFolder folder;
};

}  // namespace rb::test
