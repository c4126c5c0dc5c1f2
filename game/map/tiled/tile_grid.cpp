#include "game/map/tiled/tile_grid.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/map/tiled/layer_data.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

static_assert((max_map_side & (max_map_side - 1)) == 0, "the canvas wraps with a mask");

std::size_t wrapped(std::int64_t x, std::int64_t y) {
  constexpr std::int64_t mask = max_map_side - 1;
  return std::size_t((y & mask) * max_map_side + (x & mask));
}

/// The diagonal flip comes first, and maps the unflipped slope onto itself.
Tile flipped_slope(std::uint32_t id) {
  const bool left = (id & flipped_horizontally) != 0;
  if ((id & flipped_vertically) != 0) return left ? Tile::slope_top_left : Tile::slope_top_right;
  return left ? Tile::slope_bottom_left : Tile::slope_bottom_right;
}

/// Tiles that one warning speaks for.
struct Ignored {
  std::int64_t count = 0;
  Point first;

  void add(Point place) {
    if (count++ == 0) first = place;
  }
  std::string subject() const {
    return count == 1 ? "a tile is" : fmt::format("{} tiles, the first one here, are", count);
  }
};

/// What the tiles of one class mean on one layer.
struct Meaning {
  Tile tile = Tile::empty;
  Ignored ignored;
};

Tile tile_of(std::string_view word) {
  return Tile(find_word(word, tile_classes).value_or(-1) + int(Tile::solid));
}

std::string reason_to_ignore(std::string_view class_word, std::string_view layer_word) {
  if (class_word.empty()) {
    return "no class, and the layer gives the unknown class " +
           with_suggestion(layer_word, tile_classes);
  }
  if (find_word(class_word, object_classes)) {
    return fmt::format("{} is a class of object: insert it on an object layer",
                       in_quotes(class_word));
  }
  return "unknown class " + with_suggestion(class_word, tile_classes);
}

}  // namespace

/// The painting of one layer.
struct TileGrid::LayerContext {
  const TilesetList& tileset_list;
  const Element& format;
  std::string layer_word;
  std::map<std::string_view, Meaning> meanings;
  Ignored outside;
  /// Layers repeat a few ids, so the recent ones spare the search through the tilesets.
  std::array<std::pair<std::uint32_t, Meaning*>, 64> recent{};

  Meaning& meaning_of(std::uint32_t id) {
    auto& [known_id, meaning] = recent[id % recent.size()];
    if (known_id == id) return *meaning;
    const TileRef tile = tileset_list.find(id);
    const std::string_view word = tile.entry ? tile.entry->class_word : std::string_view();
    const auto [entry, is_new] = meanings.try_emplace(word);
    if (is_new) entry->second.tile = tile_of(word.empty() ? layer_word : word);
    known_id = id;
    meaning = &entry->second;
    return *meaning;
  }
};

TileGrid::TileGrid() : tiles_(std::size_t{max_map_side} * max_map_side) {}

TileGrid::TileGrid(std::int64_t width, std::int64_t height) : TileGrid() {
  validate_size(width, height);
  infinite_ = false;
  area_ = {{}, {double(width), double(height)}};
}

void TileGrid::paint(const Element& layer, Point offset, const TilesetList& tileset_list,
                     Warnings& warnings) {
  // JSON keeps in the layer what TMX keeps in its data element.
  const Element& data = layer.child("data") ? *layer.child("data") : layer;
  const std::string layer_class = keyword(layer.get("class"));
  const std::string layer_name = keyword(layer.get("name"));
  const bool by_name = layer_class.empty() ||
                       (tile_of(layer_class) == Tile::empty && tile_of(layer_name) != Tile::empty);
  LayerContext layer_context{tileset_list, data, by_name ? layer_name : layer_class};
  const Point corner{std::floor(offset.x + 0.5) + double(layer.integer("x", 0)),
                     std::floor(offset.y + 0.5) + double(layer.integer("y", 0))};
  for (const Element& chunk : data.children) {
    if (chunk.name != "chunk") continue;
    const std::int64_t x = chunk.integer("x");
    const std::int64_t y = chunk.integer("y");
    within(fmt::format("the chunk at {}, {}", x, y), [&] {
      paint_block(chunk, chunk, {corner.x + double(x), corner.y + double(y)}, layer_context);
    });
  }
  const bool has_data = !data.ids.empty() || !trimmed(data.text).empty();
  if (has_data || (!infinite_ && !data.child("chunk")))
    paint_block(data, layer, corner, layer_context);

  const std::string name = "layer " + in_quotes(layer.get("name"));
  bool painted = false;
  for (const auto& [word, meaning] : layer_context.meanings) {
    painted = painted || meaning.tile != Tile::empty;
    if (meaning.ignored.count == 0 || warnings.full()) continue;
    warnings.add(fmt::format("{}: {} ignored: {}", name, meaning.ignored.subject(),
                             reason_to_ignore(word, layer_context.layer_word)),
                 meaning.ignored.first.from({}));
  }
  if (layer_context.outside.count > 0) {
    warnings.add(
        fmt::format("{}: {} outside the map, and ignored", name, layer_context.outside.subject()),
        layer_context.outside.first.from({}));
  }
  const auto is_whole = [](double tiles) { return std::abs(tiles - std::round(tiles)) < 1e-3; };
  if (painted && !(is_whole(offset.x) && is_whole(offset.y))) {
    warnings.add(name + ": its offset is rounded to whole tiles", offset.from({}));
  }
}

void TileGrid::paint_block(const Element& block, const Element& size, Point corner,
                           LayerContext& layer_context) {
  const auto side = [&](std::string_view attribute, double of_map) {
    return infinite_ ? size.integer(attribute) : size.integer(attribute, of_map);
  };
  const std::int64_t width = side("width", area_.max.x);
  const std::int64_t height = side("height", area_.max.y);
  validate_size(width, height);
  tiles_read_ += width * height;
  if (tiles_read_ > max_layer_tiles) {
    throw Error(fmt::format("the layers are past the limit of {} tiles in all", max_layer_tiles));
  }
  const auto ids = read_tile_ids(block, layer_context.format, std::size_t(width * height));
  const auto left = std::int64_t(corner.x);
  const auto top = std::int64_t(corner.y);
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) {
      const std::uint32_t id = ids[std::size_t(y * width + x)];
      if ((id & tile_id_mask) != 0) paint_tile(left + x, top + y, id, layer_context);
    }
  }
  validate_area();
}

void TileGrid::paint_tile(std::int64_t x, std::int64_t y, std::uint32_t id,
                          LayerContext& layer_context) {
  const Point place{double(x), double(y)};
  Meaning& meaning = layer_context.meaning_of(id & tile_id_mask);
  if (meaning.tile == Tile::empty) {
    meaning.ignored.add(place);
    return;
  }
  if (infinite_) {
    area_.include(place);
    area_.include({place.x + 1, place.y + 1});
  } else if (x < 0 || y < 0 || place.x >= area_.max.x || place.y >= area_.max.y) {
    layer_context.outside.add(place);
    return;
  }
  tiles_[wrapped(x, y)] = is_slope(meaning.tile) ? flipped_slope(id) : meaning.tile;
}

void TileGrid::include(Point point) {
  if (!infinite_) return;
  // What pokes out by a rounding error does not add a row.
  constexpr double slack = 1.0 / 512;
  area_.include({std::floor(point.x + slack), std::floor(point.y + slack)});
  area_.include({std::ceil(point.x - slack), std::ceil(point.y - slack)});
  validate_area();
}

void TileGrid::validate_area() const {
  if (area_.empty()) return;
  validate_size(std::max(std::int64_t(area_.max.x - area_.min.x), std::int64_t{1}),
                std::max(std::int64_t(area_.max.y - area_.min.y), std::int64_t{1}));
}

void TileGrid::fill(Map& map) const {
  map.width = area_.empty() ? 1 : std::max(int(area_.max.x - area_.min.x), 1);
  map.height = area_.empty() ? 1 : std::max(int(area_.max.y - area_.min.y), 1);
  const auto left = std::int64_t(origin().x);
  const auto top = std::int64_t(origin().y);
  map.tiles.clear();
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) map.tiles.push_back(tiles_[wrapped(left + x, top + y)]);
  }
}

}  // namespace rb::tiled
