// The files that make up a map: itself, its tilesets and its templates.
#pragma once

#include <deque>

#include "engine/core/files.h"
#include "game/map/tiled/document.h"

namespace rb::tiled {

inline constexpr std::size_t max_files = 256;

struct Tileset {
  struct Entry {
    std::string class_word;
    Properties properties;
    double width = 0;  ///< In pixels, when the tile has a picture of its own.
    double height = 0;
  };
  std::map<std::int64_t, Entry> tiles;
  double tile_width = 0;
  double tile_height = 0;
  /// Where a tile object hangs from, as shares of its width and height.
  double anchor_x = 0;
  double anchor_y = 1;
};

struct TileRef {
  const Tileset* tileset = nullptr;
  const Tileset::Entry* entry = nullptr;  ///< Null when the tileset says nothing about the tile.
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

/// Reads each file once, within one allowance for them all, and owns what it read.
class Sources {
 public:
  /// `kind` is "map", "tileset" or "template". Throws Error, naming the file.
  Element read(const Path& file, std::string_view kind);
  /// The tilesets of `holder`, which was read from `file`.
  TilesetList tileset_list(const Element& holder, const Path& file);
  /// `reference` is as written in `file`.
  const Template& object_template(std::string_view reference, const Path& file);

  const std::vector<Path>& files() const { return files_; }

 private:
  const Tileset& external_tileset(std::string_view reference, const Path& file);

  ParseBudget budget_;
  std::size_t bytes_ = 0;
  std::vector<Path> files_;
  std::deque<Tileset> embedded_;
  /// By the path as it was written, after the folder of the file that holds it.
  std::map<std::string, Tileset> tilesets_;
  std::map<std::string, Template> templates_;
};

}  // namespace rb::tiled
