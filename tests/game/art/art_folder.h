// A scratch folder with picture files and a map that uses them.
#pragma once

#include <fmt/core.h>
#include <stb_image_write.h>

#include <functional>
#include <map>

#include "game/art/load.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace rb::test {

/// Every pixel differs from its neighbours, and no flip maps the picture onto itself.
inline art::Rgba patterned(int x, int y) {
  return {std::uint8_t(x * 5), std::uint8_t(y * 7), std::uint8_t(x / 4 % 2 * 120 + y % 3 * 60),
          255};
}

class ArtFolder : public ScratchFolder {
 public:
  /// The grid is 16 pixels. The tileset with the first id 1 has one solid tile, and no picture.
  static constexpr std::string_view spawns =
      R"(<objectgroup name="objects"><object id="900" type="spawn" x="24" y="32"/></objectgroup>)";

  Path write_png(const Path& name, int width, int height,
                 const std::function<art::Rgba(int, int)>& colour = patterned) const {
    std::vector<art::Rgba> pixels;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) pixels.push_back(colour(x, y));
    }
    std::string png;
    stbi_write_png_to_func(
        [](void* to, void* data, int size) {
          static_cast<std::string*>(to)->append(static_cast<const char*>(data), std::size_t(size));
        },
        &png, width, height, 4, pixels.data(), 0);
    return write(name, png);
  }

  /// A tile layer of 48 x 27, with the ids at those cells.
  static std::string layer(std::string_view attributes,
                           const std::map<std::pair<int, int>, std::uint32_t>& ids,
                           std::string_view children = "") {
    std::string csv;
    for (int cell = 0; cell < 48 * 27; ++cell) {
      const auto found = ids.find({cell % 48, cell / 48});
      csv += (cell > 0 ? "," : "") + std::to_string(found == ids.end() ? 0 : found->second);
    }
    return fmt::format(
        R"(<layer {} width="48" height="27">{}<data encoding="csv">{}</data></layer>)", attributes,
        children, csv);
  }
  static std::string ground(std::string_view attributes = "") {
    return layer(fmt::format(R"(name="terrain" {})", attributes), {{{1, 2}, 1}});
  }

  Path write_map(std::string_view content, bool skin = true,
                 std::string_view attributes = "") const {
    return write("map.tmx", fmt::format(R"(<map version="1.8" orientation="orthogonal" width="48"
height="27" tilewidth="16" tileheight="16" {}><properties><property name="skin" type="bool"
value="{}"/></properties><tileset firstgid="1" name="meaning" tilewidth="16" tileheight="16"
tilecount="1" columns="1"><image source="absent.png" width="16" height="16"/>
<tile id="0" type="solid"/></tileset>{}</map>)",
                                        attributes, skin, content));
  }

  /// Runs `tiled` or `tmxrasterizer`, with no display. Returns its exit status.
  int run_tiled(const Path& program, std::vector<std::string> arguments) const {
    ChildOptions options = at_home(*this, std::move(arguments));
    options.environment.emplace_back("QT_QPA_PLATFORM", "offscreen");
    return run_child(program, options).status;
  }
};

inline art::LoadedArt art_of(const Path& map) { return art::load_art(load_map(map.string())); }

}  // namespace rb::test
