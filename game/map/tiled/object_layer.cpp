// Paints the shapes on an object layer that are ground, and says why the others are ignored.
#include "game/map/class_names.h"
#include "game/map/tiled/ground.h"

namespace rb::tiled {
namespace {

/// Where two kinds overlap on one layer the later wins, whatever order the file has them in.
constexpr std::array painting_order{Tile::lava,  Tile::platform, Tile::ladder,
                                    Tile::solid, Tile::nohook,   Tile::ice};

/// Empty for art: a tile or a text with no class.
std::string reason_to_ignore_object(const Object& object, const LayerMeaning& meaning) {
  if (!object.class_word.empty()) {
    const bool near_tile = !likely_word(object.class_word, tile_classes).empty();
    return "unknown class " + (near_tile ? with_suggestion(object.class_word, tile_classes)
                                         : with_suggestion(object.class_word, object_classes));
  }
  if (find_word(object.name, object_classes) || find_word(object.name, tile_classes)) {
    return in_quotes(object.name) + " is its name, and should be its class (or type)";
  }
  if (!meaning.doubt.empty()) return "it has " + meaning.doubt;
  return object.is_text || object.tile.tileset ? "" : "it has no class";
}

}  // namespace

Tile kind_of_object(const Object& object, const LayerMeaning& meaning) {
  if (object.is_text) return Tile::empty;
  if (const Tile own = tile_of_class(object.class_word); own != Tile::empty) return own;
  // What is nearly an item or a machine was not meant to be a wall.
  const std::string& word = object.class_word.empty() ? object.name : object.class_word;
  if (find_word(word, object_classes) || !likely_word(word, object_classes).empty())
    return Tile::empty;
  if (meaning.tile == Tile::empty || !(object.class_word.empty() || meaning.assumed))
    return Tile::empty;
  const Tile by_name = tile_of_class(object.name);
  return by_name != Tile::empty && !is_slope(by_name) ? by_name : meaning.tile;
}

bool paint_object_layer(const Layer& layer, std::span<const Object> objects, Ground& ground) {
  const LayerMeaning meaning = meaning_of(layer, ground.rule);
  const Area limits = ground.grid.limits();
  std::map<Tile, std::vector<Outline>> shapes;
  for (const Object& object : objects) {
    const Tile kind = kind_of_object(object, meaning);
    const Area& area = object.area;
    std::string reason;
    if (kind == Tile::empty) {
      reason = reason_to_ignore_object(object, meaning);
    } else if (area.min == area.max) {
      reason = "ground needs a rectangle, a polygon or a line, and this is a point";
    } else if (area.max.x <= limits.min.x || area.max.y <= limits.min.y ||
               area.min.x >= limits.max.x || area.min.y >= limits.max.y) {
      reason = "it is ground outside the map";
    } else {
      for (Outline& shape : object.ground_shapes(kind))
        shapes[is_slope(kind) ? Tile::solid : kind].push_back(std::move(shape));
    }
    if (!reason.empty())
      ground.warnings.add("an object is ignored: " + reason, object.foot().from({}));
  }
  const std::string poor_fit = layer.place() +
                               ": ground is played as the nearest whole tiles and slopes, which "
                               "differ here from the shape that is drawn";
  for (const Tile kind : painting_order) {
    if (!shapes.contains(kind)) continue;
    const Fit fit = fit_to_tiles(shapes[kind], kind, limits, ground.budget);
    for (const FittedTile& tile : fit.tiles) ground.grid.paint(tile.x, tile.y, tile.tile, true);
    for (const Point place : fit.poor) ground.warnings.add(poor_fit, place.from({}));
    ground.grid.validate_area();
  }
  return !shapes.empty();
}

}  // namespace rb::tiled
