// The files that make up a map: itself, its tilesets, its templates and its project.
#pragma once

#include <deque>

#include "engine/core/files.h"
#include "game/map/tiled/document.h"
#include "game/map/tiled/outline.h"
#include "game/map/tiled/warnings.h"

namespace rb::tiled {

inline constexpr std::size_t max_files = 256;
/// In the shapes of all a map's objects and tiles, counted each time that a template or tile is
/// used.
inline constexpr std::size_t max_shape_corners = 1'000'000;

struct Tileset {
  struct Entry {
    std::string class_word;
    Properties properties;
    Point size;                   ///< In pixels, when the tile has a picture of its own.
    std::vector<Outline> shapes;  ///< Its collision, in pixels from its top left.
    std::size_t corners = 0;      ///< In all of `shapes`.
  };
  std::map<std::int64_t, Entry> tiles;
  Point tile_size;  ///< In pixels.
  Point offset;     ///< In pixels: how far from their places its tiles are drawn.
  bool drawn_at_grid_size = false;
  /// Where a tile object hangs from, as shares of its width and height.
  Point anchor{0, 1};
};

struct TileRef {
  const Tileset* tileset = nullptr;
  const Tileset::Entry* entry = nullptr;  ///< Null when the tileset says nothing about the tile.

  std::string_view class_word() const { return entry ? entry->class_word : std::string_view(); }
  /// Of its picture, in pixels; `grid_size` when the tileset does not say.
  Point size(Point grid_size) const;
};

/// The tilesets of one map or template, by their first id.
class TilesetList {
 public:
  void add(std::int64_t first_id, const Tileset& tileset) { tilesets_[first_id] = &tileset; }
  /// Ignores the flags. Throws Error when no tileset has the tile.
  TileRef find(std::uint32_t id) const;

 private:
  std::map<std::int64_t, const Tileset*> tilesets_;
};

struct Template {
  Element object;
  Properties properties;
  TilesetList tileset_list;
};

/// The file that `reference` names, as it is written in the file `holder`.
Path resolve(std::string_view reference, const Path& holder);

/// Reads each file once, within one allowance for them all, and owns what it read.
class Sources {
 public:
  /// `kind` is "map", "tileset", "template", "project" or "objecttypes". Throws Error, naming the
  /// file.
  Element read(const Path& file, std::string_view kind);
  /// The same for a file that `holder` names, which is refused unless it is a regular file.
  Element read_referenced(std::string_view reference, const Path& holder, std::string_view kind);
  /// The tilesets of `holder`, which was read from `file`. With `errors`, one that cannot be read
  /// is recorded there and stands as an empty one; without, it throws Error.
  TilesetList tileset_list(const Element& holder, const Path& file, Errors* errors = nullptr);
  /// `reference` is as written in `file`.
  const Template& object_template(std::string_view reference, const Path& file);

  /// Throws Error past `max_shape_corners`.
  void spend_corners(std::size_t corners);

  const std::vector<Path>& files() const { return files_; }

 private:
  Tileset read_tileset(const Element& element);
  const Tileset& external_tileset(std::string_view reference, const Path& file);

  ParseBudget budget_;
  std::size_t bytes_ = 0;
  std::size_t corners_ = 0;
  std::vector<Path> files_;
  std::deque<Tileset> embedded_;
  /// By the path as it was written, after the folder of the file that holds it.
  std::map<std::string, Tileset> tilesets_;
  std::map<std::string, Template> templates_;
};

}  // namespace rb::tiled
