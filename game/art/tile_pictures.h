// Cuts the tiles that a map uses out of its tilesets' pictures, and adds them to its art.
#pragma once

#include <deque>
#include <map>

#include "game/art/picture_files.h"
#include "game/map/tiled/sources.h"

namespace rb::art {

/// Tiled's `#RRGGBB` or `#AARRGGBB`, with or without the `#`. Empty for empty text; otherwise
/// throws Error.
std::optional<Rgba> parse_colour(std::string_view text);

/// The look of one tile or image layer.
struct TileLook {
  std::uint32_t animation = 0;
  tiled::Point size;          ///< In pixels.
  bool keeps_aspect = false;  ///< Whether it is fitted into a box, and not stretched over it.
};

/// A look is empty when there is nothing to draw, or its picture is among the files' problems.
class TilePictures {
 public:
  /// All must outlive it. `map` was read from `file`.
  TilePictures(const tiled::Element& map, const Path& file, PictureFiles& files, MapArt& art)
      : map_(map), file_(file), files_(files), art_(art) {}

  /// Of a tile id in the map, or, given the reference to a template, in that template.
  std::optional<TileLook> tile(std::uint32_t id, std::string_view object_template = {});
  std::optional<TileLook> image_layer(const tiled::Element& layer);

 private:
  struct Tileset {
    const tiled::Element* element = nullptr;
    Path file;
    std::map<std::int64_t, const tiled::Element*> tiles;
    std::map<std::int64_t, std::optional<std::uint32_t>> pictures;
    std::map<std::int64_t, std::optional<TileLook>> looks;
  };
  /// By their first id.
  using TilesetsOfFile = std::map<std::int64_t, Tileset*>;
  struct Rectangle {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
  };

  const TilesetsOfFile& tilesets_of(std::string_view object_template);
  Tileset& add_tileset(const tiled::Element& element, const Path& holder);
  std::optional<TileLook> make_look(Tileset& tileset, std::int64_t id);
  std::optional<std::uint32_t> picture_of(Tileset& tileset, std::int64_t id);
  std::optional<std::uint32_t> cut_tile(const Tileset& tileset, std::int64_t id);
  std::uint32_t add_picture(const Picture& source, Rectangle part, std::optional<Rgba> clear);
  TileLook add_look(Animation animation, std::uint32_t sized_like);

  const tiled::Element& map_;
  const Path& file_;
  PictureFiles& files_;
  MapArt& art_;
  tiled::Sources sources_;
  std::deque<tiled::Element> roots_;
  std::deque<Tileset> tilesets_;
  std::map<Path, Tileset*> external_;
  std::map<std::string, TilesetsOfFile, std::less<>> by_template_;
  std::size_t pixels_ = 0;
};

}  // namespace rb::art
