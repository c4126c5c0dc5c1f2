// Paints a tile layer: what each tile means, and which cells Tiled draws it over.
#include <fmt/core.h>

#include <map>

#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/map/tiled/ground.h"
#include "game/map/tiled/layer_data.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// The cells of which one warning speaks.
struct Tally {
  std::int64_t count = 0;
  Point first;

  void add(Point place) {
    if (count++ == 0) first = place;
  }
  std::string subject() const {
    return count == 1 ? "a tile is" : fmt::format("{} tiles, the first one here, are", count);
  }
};

/// What one tile id, with its flips, paints around the cell that holds it.
struct Stamp {
  std::vector<FittedTile> tiles;
  Tally* tally = nullptr;  ///< Of the warning that it draws, if any.
};

class TileLayerPainter {
 public:
  TileLayerPainter(const Layer& layer, const MapContext& context, Ground& ground)
      : layer_(layer),
        context_(context),
        ground_(ground),
        // JSON keeps in the layer what TMX keeps in its data element.
        data_(layer.element->child("data") ? *layer.element->child("data") : *layer.element),
        meaning_(meaning_of(layer, ground.rule)) {}

  bool paint() {
    const Element& element = *layer_.element;
    const Point offset = layer_.offset;
    const Point corner{std::floor(offset.x + 0.5) + double(element.integer("x", 0)),
                       std::floor(offset.y + 0.5) + double(element.integer("y", 0))};
    for (const Element& chunk : data_.children) {
      if (chunk.name != "chunk") continue;
      const std::int64_t x = chunk.integer("x");
      const std::int64_t y = chunk.integer("y");
      within(fmt::format("the chunk at {}, {}", x, y),
             [&] { paint_block(chunk, {corner.x + double(x), corner.y + double(y)}); });
    }
    const bool has_data = !data_.ids.empty() || !trimmed(data_.text).empty();
    if (has_data || (!ground_.grid.infinite() && !data_.child("chunk"))) paint_block(data_, corner);

    for (const auto& [fate, tally] : tallies_) {
      if (tally.count == 0 || ground_.warnings.full()) continue;
      ground_.warnings.add(fmt::format("{}: {} {}", layer_.place(), tally.subject(), fate),
                           tally.first.from({}));
    }
    const auto is_whole = [](double tiles) { return std::abs(tiles - std::round(tiles)) < 1e-3; };
    if (painted_ && !(is_whole(offset.x) && is_whole(offset.y))) {
      ground_.warnings.add(layer_.place() + ": its offset is rounded to whole tiles",
                           offset.from({}));
    }
    return painted_;
  }

 private:
  /// `block` is a chunk, or the data of the whole layer.
  void paint_block(const Element& block, Point corner) {
    const Element& sized = &block == &data_ ? *layer_.element : block;
    const auto side = [&](std::string_view attribute, double of_map) {
      return ground_.grid.infinite() ? sized.integer(attribute) : sized.integer(attribute, of_map);
    };
    const std::int64_t width = side("width", ground_.grid.limits().max.x);
    const std::int64_t height = side("height", ground_.grid.limits().max.y);
    validate_size(width, height);
    ground_.budget.spend(double(width * height));
    const auto ids = read_tile_ids(block, data_, std::size_t(width * height));
    for (std::int64_t y = 0; y < height; ++y) {
      for (std::int64_t x = 0; x < width; ++x) {
        const std::uint32_t id = ids[std::size_t(y * width + x)];
        if ((id & tile_id_mask) != 0)
          paint_tile(std::int64_t(corner.x) + x, std::int64_t(corner.y) + y, id);
      }
    }
    ground_.grid.validate_area();
  }

  void paint_tile(std::int64_t x, std::int64_t y, std::uint32_t id) {
    const Point place{double(x), double(y)};
    const Stamp& stamp = stamp_of(id);
    if (stamp.tally != nullptr) stamp.tally->add(place);
    if (stamp.tiles.size() > 1) ground_.budget.spend(double(stamp.tiles.size() - 1));
    bool inside = stamp.tiles.empty();
    for (const FittedTile& tile : stamp.tiles)
      inside |= ground_.grid.paint(x + tile.x, y + tile.y, tile.tile);
    if (!inside) outside_.add(place);
    painted_ = painted_ || !stamp.tiles.empty();
  }

  const Stamp& stamp_of(std::uint32_t id) {
    auto& [recent_id, recent] = recent_[id % recent_.size()];
    if (recent_id == id) return *recent;
    const TileRef tile = context_.tileset_list.find(id);
    // The tiles of which a tileset says nothing are all alike, so they share a stamp.
    const void* described_by = tile.entry ? static_cast<const void*>(tile.entry) : tile.tileset;
    const auto [known, is_new] = stamps_.try_emplace({described_by, id & ~tile_id_mask});
    if (is_new) known->second = make_stamp(tile, id);
    recent_id = id;
    recent = &known->second;
    return *recent;
  }

  /// Empty for art.
  std::string reason_to_ignore(std::string_view word) const {
    if (word.empty()) return meaning_.doubt;
    if (find_word(word, object_classes))
      return in_quotes(word) + " is a class of object: insert it on an object layer";
    return "unknown class " + with_suggestion(word, tile_classes);
  }

  Stamp make_stamp(const TileRef& tile, std::uint32_t id) {
    const Tile kind = kind_of_tile(tile, layer_, meaning_, ground_.rule);
    const std::string_view word = tile.class_word();
    if (kind == Tile::empty) {
      const std::string reason = reason_to_ignore(word);
      return {{}, reason.empty() ? nullptr : &tallies_["ignored: " + reason]};
    }
    const Fit fit = fit_tile(tile, id, kind);
    Stamp stamp{fit.tiles};
    if (!likely_word(word, tile_classes).empty() && tile_of_class(word) == Tile::empty) {
      stamp.tally =
          &tallies_["solid, with the unknown class " + with_suggestion(word, tile_classes)];
    } else if (!fit.poor.empty()) {
      stamp.tally = &tallies_
                        ["played as the nearest whole tiles and slopes, which differ from the "
                         "shape, size or offset in the tileset"];
    }
    return stamp;
  }

  /// Tiled draws a tile of any size up and to the right from the bottom left of its cell.
  Fit fit_tile(const TileRef& tile, std::uint32_t id, Tile kind) {
    const Point grid = context_.tile_size;
    const Point own_size = tile.size(grid);
    const Point drawn_size = tile.tileset->drawn_at_grid_size ? grid : own_size;
    const Point stretch{drawn_size.x / own_size.x / grid.x, drawn_size.y / own_size.y / grid.y};
    const bool turned = (id & flipped_diagonally) != 0;
    const Point size{(turned ? drawn_size.y : drawn_size.x) / grid.x,
                     (turned ? drawn_size.x : drawn_size.y) / grid.y};
    const Point corner{tile.tileset->offset.x * stretch.x,
                       tile.tileset->offset.y * stretch.y + 1 - size.y};
    const bool shaped = tile.entry && !tile.entry->shapes.empty();
    if (!shaped && size == Point{1, 1} && corner == Point{})
      return {{{0, 0, is_slope(kind) ? flipped_slope(id) : kind}}};

    // The whole tiles that it covers, and at least one.
    Area cells{{std::ceil(corner.x - 0.5), std::ceil(corner.y - 0.5)},
               {std::ceil(corner.x + size.x - 0.5), std::floor(corner.y + size.y + 0.5)}};
    cells.include({cells.min.x + 1, cells.max.y - 1});
    const auto fit_in = [&](const Area& box, bool by_class) {
      std::vector<Outline> shapes = tile_shapes(tile, id, kind, grid, by_class);
      for (Outline& shape : shapes) shape.place({box.width(), box.height()}, box.min);
      return fit_to_tiles(shapes, is_slope(kind) ? Tile::solid : kind, cells, ground_.budget);
    };
    const Area drawn{corner, {corner.x + size.x, corner.y + size.y}};
    Fit fit = fit_in(cells, !is_block(kind));
    // A class that is a shape in itself wins over the collision shape, with a warning if they
    // differ.
    if (shaped && !is_block(kind)) {
      const Fit by_shape = fit_in(cells, false);
      if (by_shape.tiles != fit.tiles || !by_shape.poor.empty()) fit.poor.push_back({});
    }
    constexpr double unnoticed = 0.2;
    if (std::max({std::abs(drawn.min.x - cells.min.x), std::abs(drawn.min.y - cells.min.y),
                  std::abs(drawn.max.x - cells.max.x), std::abs(drawn.max.y - cells.max.y)}) >
        unnoticed) {
      fit.poor.push_back({});
    }
    return fit;
  }

  const Layer& layer_;
  const MapContext& context_;
  Ground& ground_;
  const Element& data_;
  LayerMeaning meaning_;
  bool painted_ = false;
  /// By what the warning says of the tiles.
  std::map<std::string, Tally> tallies_;
  Tally& outside_ = tallies_["outside the map, and ignored"];
  std::map<std::pair<const void*, std::uint32_t>, Stamp> stamps_;
  /// Layers repeat a few ids, so the recent ones spare the search through the tilesets.
  std::array<std::pair<std::uint32_t, const Stamp*>, 61> recent_{};
};

}  // namespace

Tile kind_of_tile(const TileRef& tile, const Layer& layer, const LayerMeaning& meaning,
                  GroundRule rule) {
  const std::string_view word = tile.class_word();
  if (const Tile own = tile_of_class(word); own != Tile::empty) return own;
  if (find_word(word, object_classes)) return Tile::empty;
  const bool marked = rule == GroundRule::marks && !layer.has_parallax() && tile.entry &&
                      (!tile.entry->shapes.empty() || is_marked_solid(tile.entry->properties));
  if (marked) return Tile::solid;
  return word.empty() || meaning.assumed ? meaning.tile : Tile::empty;
}

bool paint_tile_layer(const Layer& layer, const MapContext& context, Ground& ground) {
  return TileLayerPainter(layer, context, ground).paint();
}

}  // namespace rb::tiled
