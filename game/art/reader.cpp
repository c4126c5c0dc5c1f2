#include "game/art/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/core/text.h"
#include "game/art/tile_pictures.h"
#include "game/map/class_names.h"
#include "game/map/tiled/ground.h"
#include "game/map/tiled/layer_data.h"
#include "game/map/validate.h"

namespace rb::art {
namespace {

using tiled::Point;

/// What a layer holds besides art, which decides the depth of the layers around it.
struct LayerContent {
  Layer art;
  bool has_ground = false;
  bool has_spawn = false;
};

/// `box` lies where the unflipped picture would; the flips in `id` move its corners within that.
Sprite flipped(const Sprite& box, std::uint32_t id) {
  Sprite sprite{box.animation, {{{0, 0}, {1, 0}, {0, 1}}}};
  for (Vec2& corner : sprite.corners) {
    if ((id & tiled::flipped_diagonally) != 0) std::swap(corner.x, corner.y);
    if ((id & tiled::flipped_horizontally) != 0) corner.x = 1 - corner.x;
    if ((id & tiled::flipped_vertically) != 0) corner.y = 1 - corner.y;
    corner = box.point(corner);
  }
  return sprite;
}

/// Shrinks the sprite about its centre until the picture is stretched equally both ways.
Sprite with_aspect_of(const TileLook& look, const Sprite& box, Point grid) {
  const auto stretch = [&](Vec2 side, double pixels) {
    return float(std::hypot(side.x * grid.x, side.y * grid.y) / pixels);
  };
  const Vec2 scale{stretch(box.corners[1] - box.corners[0], look.size.x),
                   stretch(box.corners[2] - box.corners[0], look.size.y)};
  const float least = std::min(scale.x, scale.y);
  if (least <= 0) return box;
  const Vec2 gap{(1 - least / scale.x) / 2, (1 - least / scale.y) / 2};
  return {box.animation,
          {box.point(gap), box.point({1 - gap.x, gap.y}), box.point({gap.x, 1 - gap.y})}};
}

/// The tint and opacity of the layer and its groups, multiplied.
Rgba tint_of(const tiled::Layer& layer) {
  std::array<double, 4> parts{1, 1, 1, 1};
  std::vector<const tiled::Element*> elements = layer.groups;
  elements.push_back(layer.element);
  for (const tiled::Element* element : elements) {
    parts[3] *= std::clamp(element->number("opacity", 1), 0.0, 1.0);
    const std::optional<Rgba> tint = parse_colour(element->get("tintcolor"));
    for (std::size_t i = 0; tint && i < parts.size(); ++i) parts[i] *= (*tint)[i] / 255.0;
  }
  Rgba tint{};
  std::ranges::transform(parts, tint.begin(),
                         [](double part) { return std::uint8_t(std::lround(part * 255)); });
  return tint;
}

/// Whether the mapper has put the layer in front of the players or behind them, by the property
/// `front` or by its name. The innermost group that says so decides for a layer that does not.
std::optional<bool> stated_front(const tiled::Layer& layer) {
  std::vector<const tiled::Element*> elements{layer.element};
  elements.insert(elements.end(), layer.groups.rbegin(), layer.groups.rend());
  for (const tiled::Element* element : elements) {
    const tiled::Properties properties = element->properties();
    if (const auto front = properties.find("front"); front != properties.end())
      return tiled::is_truth(front->second.value);
    for (const std::string& word :
         {keyword(element->get("class")), keyword(element->get("name"))}) {
      if (word == "foreground" || word == "front") return true;
      if (word == "background") return false;
    }
  }
  return {};
}

class ArtReader {
 public:
  ArtReader(const LoadedMap& loaded, PictureFiles& files)
      : loaded_(loaded),
        errors_(clean_text(loaded.path.string())),
        root_(sources_.read(loaded.path, "map")),
        context_{loaded.path,
                 {root_.number("tilewidth"), root_.number("tileheight")},
                 sources_.tileset_list(root_, loaded.path),
                 tiled::Project(loaded.path, sources_, unused_warnings_)},
        pictures_(root_, loaded.path, files, art_) {}

  MapArt read() {
    const Point grid = context_.tile_size;
    const std::vector<tiled::Layer> layers = tiled::layers_of(root_, grid, errors_);
    std::vector<LayerContent> contents(layers.size());
    for (std::size_t i = 0; i < layers.size(); ++i)
      tiled::within(layers[i].place(), [&] { read_layer(layers[i], contents[i]); });
    stack(layers, contents);
    if (art_.layers.empty()) return {};
    art_.skin = loaded_.skin;
    if (!art_.skin) art_.background = parse_colour(root_.get("backgroundcolor"));
    art_.pixels_per_tile = float(std::min(grid.x, grid.y));
    art_.parallax_origin = Point{root_.number("parallaxoriginx", 0) / grid.x,
                                 root_.number("parallaxoriginy", 0) / grid.y}
                               .from(origin());
    return std::move(art_);
  }

 private:
  Point origin() const { return {loaded_.origin.x, loaded_.origin.y}; }

  /// Gives each layer its depth. The players are where Tiled shows the spawns, but never behind
  /// visible ground. Spawns that lie under everything else say nothing about depth.
  void stack(const std::vector<tiled::Layer>& layers, std::vector<LayerContent>& contents) {
    std::optional<std::size_t> ground;
    std::size_t players = layers.size();
    bool anything_below = false;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      anything_below |= contents[i].has_ground || !contents[i].art.placements.empty();
      if (contents[i].has_spawn && anything_below) players = i;
      if (contents[i].has_ground && layers[i].visible) ground = i;
    }
    players = std::max(players, ground.value_or(0));
    for (std::size_t i = 0; i < layers.size(); ++i) {
      Layer& layer = contents[i].art;
      if (layer.placements.empty()) continue;
      const bool over_skin = loaded_.skin && ground && i >= *ground;
      layer.depth = stated_front(layers[i]).value_or(i > players) ? Depth::in_front
                    : over_skin                                   ? Depth::behind_players
                                                                  : Depth::behind_ground;
      layer.tint = tint_of(layers[i]);
      layer.parallax = layers[i].parallax.from({});
      art_.layers.push_back(std::move(layer));
    }
  }

  void read_layer(const tiled::Layer& layer, LayerContent& content) {
    const bool shown = layer.visible && layer.element->number("opacity", 1) > 0;
    if (layer.element->name == "objectgroup") {
      read_objects(layer, shown, content);
    } else if (layer.element->name == "layer") {
      read_tiles(layer, shown, content);
    } else if (shown) {
      read_image(layer, content.art);
    }
  }

  /// Whether a tile or tile object only stands for something that the game draws itself.
  bool is_placeholder(std::string_view class_word, Tile kind,
                      const tiled::LayerMeaning& meaning) const {
    if (tiled::find_word(class_word, object_classes)) return true;
    return loaded_.skin && (kind != Tile::empty || meaning.tile != Tile::empty);
  }

  std::uint32_t add_sprite(const TileLook& look, Sprite box, std::uint32_t id) {
    if (art_.sprites.size() == max_sprites) {
      throw Error(fmt::format("the art is past the limit of {} tile objects and different tiles",
                              max_sprites));
    }
    if (look.keeps_aspect) box = with_aspect_of(look, box, context_.tile_size);
    art_.sprites.push_back(flipped(box, id));
    return std::uint32_t(art_.sprites.size() - 1);
  }

  void place(Layer& layer, std::uint32_t sprite, Point cell = {}) {
    if (++placements_ > max_placements)
      throw Error(fmt::format("the art is past the limit of {} placed tiles", max_placements));
    // What lies too far out stays too far out, for `validate` to refuse.
    const auto whole = [](double tiles) {
      return std::int32_t(std::clamp(tiles, -2.0 * max_distance, 2.0 * max_distance));
    };
    layer.placements.push_back({sprite, whole(cell.x), whole(cell.y)});
  }

  /// Tiled draws a tile of any size up and to the right from the bottom left of its cell.
  std::optional<std::uint32_t> tile_sprite(std::uint32_t id, const tiled::Tileset& tileset) {
    const auto [known, is_new] = tile_sprites_.try_emplace(id);
    if (!is_new) return known->second;
    std::optional<TileLook> look = pictures_.tile(id);
    if (!look) return {};
    const Point grid = context_.tile_size;
    Point size = tileset.drawn_at_grid_size ? grid : look->size;
    const Point shift{tileset.offset.x * size.x / look->size.x / grid.x,
                      tileset.offset.y * size.y / look->size.y / grid.y};
    if ((id & tiled::flipped_diagonally) != 0) {
      std::swap(size.x, size.y);
      std::swap(look->size.x, look->size.y);
    }
    const Vec2 extent = Point{size.x / grid.x, size.y / grid.y}.from({});
    const Vec2 corner = shift.from({}) + Vec2{0, 1 - extent.y};
    const Sprite box{look->animation,
                     {corner, corner + Vec2{extent.x, 0}, corner + Vec2{0, extent.y}}};
    return known->second = add_sprite(*look, box, id);
  }

  void read_tiles(const tiled::Layer& layer, bool shown, LayerContent& content) {
    const tiled::Element& element = *layer.element;
    // JSON keeps in the layer what TMX keeps in its data element.
    const tiled::Element& data = element.child("data") ? *element.child("data") : element;
    const tiled::LayerMeaning meaning = tiled::meaning_of(layer, loaded_.ground_rule);
    std::unordered_map<std::uint32_t, std::optional<std::uint32_t>> sprites;
    const auto sprite_of = [&](std::uint32_t id) {
      const auto [known, is_new] = sprites.try_emplace(id);
      if (!is_new) return known->second;
      if (sprites.size() > max_sprites)
        throw Error(fmt::format("it is past the limit of {} different tiles", max_sprites));
      const tiled::TileRef tile = context_.tileset_list.find(id);
      const Tile kind = tiled::kind_of_tile(tile, layer, meaning, loaded_.ground_rule);
      content.has_ground |= kind != Tile::empty;
      if (shown && !is_placeholder(tile.class_word(), kind, meaning))
        known->second = tile_sprite(id, *tile.tileset);
      return known->second;
    };
    const auto read_block = [&](const tiled::Element& block, const tiled::Element& sized) {
      const std::int64_t width = sized.integer("width", loaded_.map.width);
      const std::int64_t height = sized.integer("height", loaded_.map.height);
      validate_size(width, height);
      const Point corner{sized.number("x", 0) - origin().x, sized.number("y", 0) - origin().y};
      const auto ids = tiled::read_tile_ids(block, data, std::size_t(width * height));
      for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
          const std::uint32_t id = ids[std::size_t(y * width + x)];
          if ((id & tiled::tile_id_mask) == 0) continue;
          if (const std::optional<std::uint32_t> sprite = sprite_of(id))
            place(content.art, *sprite, {corner.x + double(x), corner.y + double(y)});
        }
      }
    };
    for (const tiled::Element& chunk : data.children) {
      if (chunk.name == "chunk") read_block(chunk, chunk);
    }
    if (!data.ids.empty() || !trimmed(data.text).empty()) read_block(data, element);

    const std::string order = keyword(root_.get("renderorder"));
    const int across = order.starts_with("left") ? -1 : 1;
    const int down = order.ends_with("up") ? -1 : 1;
    std::ranges::stable_sort(content.art.placements, {}, [&](const Placement& placement) {
      return std::pair(placement.y * down, placement.x * across);
    });
    content.art.offset = layer.offset.from({});
  }

  void read_objects(const tiled::Layer& layer, bool shown, LayerContent& content) {
    const tiled::LayerMeaning meaning = tiled::meaning_of(layer, loaded_.ground_rule);
    std::vector<std::pair<double, std::uint32_t>> sprites_by_y;
    for (const tiled::Element& element : layer.element->children) {
      if (element.name != "object") continue;
      const tiled::Object object = tiled::place_object(element, layer.offset, context_, sources_);
      const bool played = tiled::find_word(object.class_word, object_classes).has_value();
      const Tile kind = played ? Tile::empty : tiled::kind_of_object(object, meaning);
      content.has_spawn |= object.class_word == "spawn" || object.class_word == "start";
      content.has_ground |= kind != Tile::empty;
      if (!shown || !object.tile.tileset || is_placeholder(object.class_word, kind, meaning) ||
          tiled::find_word(object.tile.class_word(), object_classes)) {
        continue;
      }
      const std::string_view reference = element.get("template");
      const tiled::ObjectElement layered{
          element,
          reference.empty() ? element : sources_.object_template(reference, context_.file).object};
      const tiled::Element& visibility = layered.with("visible");
      if (visibility.has("visible") && !visibility.is_true("visible")) continue;
      const std::optional<TileLook> look =
          pictures_.tile(object.tile_id, element.has("gid") ? "" : reference);
      if (!look) continue;
      const auto corner = [&](std::size_t i) { return object.outline.corners[i].from(origin()); };
      sprites_by_y.emplace_back(
          layered.number("y"),
          add_sprite(*look, {look->animation, {corner(0), corner(1), corner(3)}}, object.tile_id));
    }
    if (keyword(layer.element->get("draworder")) != "index") std::ranges::sort(sprites_by_y);
    for (const auto& [y, sprite] : sprites_by_y) place(content.art, sprite);
  }

  void read_image(const tiled::Layer& layer, Layer& art) {
    const tiled::Element& element = *layer.element;
    const std::optional<TileLook> look = pictures_.image_layer(element);
    if (!look) return;
    const Point grid = context_.tile_size;
    const Vec2 size = Point{look->size.x / grid.x, look->size.y / grid.y}.from({});
    place(art, add_sprite(*look, {look->animation, {{{0, 0}, {size.x, 0}, {0, size.y}}}}, 0));
    // Before Tiled 0.15, an image layer had a position in pixels in place of an offset.
    art.offset = Point{layer.offset.x + element.number("x", 0) / grid.x,
                       layer.offset.y + element.number("y", 0) / grid.y}
                     .from(origin());
    art.repeat = {element.is_true("repeatx") ? size.x : 0, element.is_true("repeaty") ? size.y : 0};
  }

  const LoadedMap& loaded_;
  MapArt art_;
  tiled::Sources sources_;
  tiled::Errors errors_;
  tiled::Warnings unused_warnings_;  ///< Loading the map has already given them.
  tiled::Element root_;
  tiled::MapContext context_;
  TilePictures pictures_;
  std::unordered_map<std::uint32_t, std::optional<std::uint32_t>> tile_sprites_;
  std::size_t placements_ = 0;
};

}  // namespace

MapArt read_art(const LoadedMap& loaded, PictureFiles& files) {
  return ArtReader(loaded, files).read();
}

}  // namespace rb::art
