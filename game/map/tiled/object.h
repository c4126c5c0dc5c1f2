// One Tiled object, with what it inherits from its template, its tile and its class.
#pragma once

#include <array>

#include "game/map/tiled/outline.h"
#include "game/map/tiled/project.h"
#include "game/map/tiled/sources.h"

namespace rb::tiled {

/// What reading a layer needs to know about the map that it is in.
struct MapContext {
  Path file;
  Point tile_size;  ///< In pixels.
  TilesetList tileset_list;
  Project project;
};

/// It points into the Sources and the MapContext that it was placed with.
struct Object {
  std::string id;
  std::string name;
  std::string class_word;
  Outline outline;  ///< In tiles. A tile object's goes round its picture, from the top left.
  Area area;        ///< The box around the outline.
  bool is_text = false;
  TileRef tile;               ///< Of a tile object.
  std::uint32_t tile_id = 0;  ///< With its flips.
  Properties own;
  /// From its template, its tile, its class in the project, and its class in the kit.
  std::array<const Properties*, 4> inherited{};
  const MapContext* context = nullptr;

  /// Null when it is absent, empty, or a reference to no object.
  const Property* property(std::string_view property_name) const;
  /// Whether the object, its template or its tile has the property, class defaults aside.
  bool states(std::string_view property_name) const;
  /// Whether the property has a value only because the kit has a default for it.
  bool is_assumed(std::string_view property_name) const;
  /// The property as a keyword; empty when absent.
  std::string word(std::string_view property_name) const;
  /// Throws Error when it is not a number, or is absent with no fallback.
  double number(std::string_view property_name, std::optional<double> fallback = {}) const;

  Point foot() const { return {(area.min.x + area.max.x) / 2, area.max.y}; }
  /// What it covers as ground of this kind, in tiles.
  std::vector<Outline> ground_shapes(Tile kind) const;
  /// For messages: `the door at 25, 5 (object 3)`.
  std::string place() const;
};

/// `offset` is the sum of its layer's and its groups', in tiles.
Object place_object(const Element& element, Point offset, const MapContext& context,
                    Sources& sources);

/// What a tile covers as ground of this kind, with the flips in `id`, in shares of its width and
/// height: its collision shapes, or, if it has none or `by_class`, the shape of its kind.
std::vector<Outline> tile_shapes(const TileRef& tile, std::uint32_t id, Tile kind, Point grid_size,
                                 bool by_class);

}  // namespace rb::tiled
