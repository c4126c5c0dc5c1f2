// A map's layers in one list, with what their groups add, and which of them are ground.
#pragma once

#include "game/map/tiled/ground_rule.h"
#include "game/map/tiled/outline.h"
#include "game/map/tiled/sources.h"
#include "game/map/tiled/warnings.h"

namespace rb::tiled {

/// It points into the map's Element.
struct Layer {
  const Element* element = nullptr;    ///< A `layer`, an `objectgroup` or an `imagelayer`.
  std::vector<const Element*> groups;  ///< Those that it is in, the outermost first.
  Point offset;                        ///< In tiles.
  Point parallax{1, 1};
  bool visible = true;

  /// For messages: `layer "walls"`.
  std::string place() const;
  bool has_parallax() const { return parallax != Point{1, 1}; }
};

/// From the back to the front. `tile_size` is in pixels. A layer that cannot be read is left out.
std::vector<Layer> layers_of(const Element& map, Point tile_size, Errors& errors);

/// The kind of tile that a class names, or Tile::empty.
Tile tile_of_class(std::string_view class_word);
/// Whether the properties say that their owner is solid, as other engines have it.
bool is_marked_solid(const Properties& properties);

/// What a layer makes of the tiles and shapes on it that have no class.
struct LayerMeaning {
  Tile tile = Tile::empty;
  /// It is not by the layer's own class or name, and so goes for unknown classes too.
  bool assumed = false;
  /// Why the mapper may expect a layer with no meaning to have one; empty for art.
  std::string doubt;
};

LayerMeaning meaning_of(const Layer& layer, GroundRule rule);

}  // namespace rb::tiled
