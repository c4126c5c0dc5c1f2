// One Tiled object, with what it inherits from its template and its tile.
#pragma once

#include "game/map/tiled/tile_grid.h"

namespace rb::tiled {

/// What placing an object needs to know about the file that it is in.
struct ObjectContext {
  Path file;
  Point tile_size;  ///< In pixels.
  TilesetList tileset_list;
};

/// It points into the Sources that it was placed with.
struct Object {
  std::string id;
  std::string name;
  std::string class_word;
  Area area;           ///< The box around its shape, in tiles.
  bool askew = false;  ///< Its shape is not that box.
  Properties own;
  std::array<const Properties*, 2> inherited{};  ///< From its template, then from its tile.

  /// Null when it is absent or empty.
  const Property* property(std::string_view property_name) const;
  /// The property as a keyword; empty when absent.
  std::string word(std::string_view property_name) const;
  /// Throws Error when it is not a number, or is absent with no fallback.
  double number(std::string_view property_name, std::optional<double> fallback = {}) const;

  Point foot() const { return {(area.min.x + area.max.x) / 2, area.max.y}; }
  /// For messages: `the door at 25, 5 (object 3)`.
  std::string place() const;
};

/// `offset` is the sum of its layer's and its groups', in tiles.
Object place_object(const Element& element, Point offset, const ObjectContext& object_context,
                    Sources& sources);

}  // namespace rb::tiled
