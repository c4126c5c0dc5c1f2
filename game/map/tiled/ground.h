// Paints a map's ground, from its tile layers and from the shapes on its object layers.
#pragma once

#include "game/map/tiled/layers.h"
#include "game/map/tiled/object.h"
#include "game/map/tiled/tile_fit.h"
#include "game/map/tiled/tile_grid.h"

namespace rb::tiled {

/// One attempt to find a map's ground, by one rule.
struct Ground {
  GroundRule rule = GroundRule::classes;
  TileGrid grid;
  Warnings warnings;
  TileBudget budget;
};

/// What a tile, or an object that is no item or machine, is played as: Tile::empty for art.
Tile kind_of_tile(const TileRef& tile, const Layer& layer, const LayerMeaning& meaning,
                  GroundRule rule);
Tile kind_of_object(const Object& object, const LayerMeaning& meaning);

// Both paint over the layers before, and return whether they painted anything.

bool paint_tile_layer(const Layer& layer, const MapContext& context, Ground& ground);
/// `objects` are those of the layer that are not items, machines or paths. The mapper is told of
/// each that is neither ground nor art.
bool paint_object_layer(const Layer& layer, std::span<const Object> objects, Ground& ground);

}  // namespace rb::tiled
