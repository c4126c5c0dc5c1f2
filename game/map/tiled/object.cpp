#include "game/map/tiled/object.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "game/map/tiled/layer_data.h"

namespace rb::tiled {
namespace {

// Positions in Object::inherited.
constexpr std::size_t from_project = 2;
constexpr std::size_t from_kit = 3;

/// The object's own value, or the first among its first `sources` inherited lists.
const Property* find_property(const Object& object, std::string_view name, std::size_t sources) {
  if (const auto found = object.own.find(name); found != object.own.end()) return &found->second;
  for (const Properties* properties : std::span(object.inherited).first(sources)) {
    if (properties == nullptr) continue;
    if (const auto found = properties->find(name); found != properties->end())
      return &found->second;
  }
  return nullptr;
}

/// Around a tile object's picture, in pixels from the object's position, before it is rotated.
Outline picture_outline(const ObjectElement& object, const TileRef& tile, Point grid_size) {
  const Point natural = tile.size(grid_size);
  Point size{object.number("width"), object.number("height")};
  if (size.x == 0) size.x = natural.x;
  if (size.y == 0) size.y = natural.y;
  // The tileset's offset stretches with the picture.
  const Tileset& tileset = *tile.tileset;
  const Point corner{size.x * (tileset.offset.x / natural.x - tileset.anchor.x),
                     size.y * (tileset.offset.y / natural.y - tileset.anchor.y)};
  return box_outline({corner, {corner.x + size.x, corner.y + size.y}});
}

}  // namespace

const Property* Object::property(std::string_view property_name) const {
  const Property* found = find_property(*this, property_name, inherited.size());
  if (found == nullptr || found->value.empty()) return nullptr;
  // Tiled writes 0 for an object property that points at nothing.
  return found->is_object_id && found->value == "0" ? nullptr : found;
}

bool Object::states(std::string_view property_name) const {
  const Property* found = find_property(*this, property_name, from_project);
  return found != nullptr && !found->value.empty();
}

bool Object::is_assumed(std::string_view property_name) const {
  return !find_property(*this, property_name, from_kit) && property(property_name);
}

std::string Object::word(std::string_view property_name) const {
  const Property* found = property(property_name);
  return found ? context->project.word_of(*found) : std::string();
}

double Object::number(std::string_view property_name, std::optional<double> fallback) const {
  const Property* found = property(property_name);
  if (!found && fallback) return *fallback;
  if (!found) throw Error(fmt::format("its property \"{}\" is missing", property_name));
  if (const std::optional<double> value = parse_number(found->value)) return *value;
  const bool comma = found->value.find(',') != std::string::npos;
  throw Error(fmt::format("its {} {} is not a number{}", property_name, in_quotes(found->value),
                          comma ? ": write decimals with a point" : ""));
}

std::vector<Outline> Object::ground_shapes(Tile kind) const {
  if (!tile.tileset && !(is_slope(kind) && outline.is_box())) return {outline};
  std::vector<Outline> shapes =
      tile_shapes(tile, tile_id, kind, context->tile_size, !is_block(kind));
  const Point origin = outline.corners[0];
  const Point across{outline.corners[1].x - origin.x, outline.corners[1].y - origin.y};
  const Point down{outline.corners[3].x - origin.x, outline.corners[3].y - origin.y};
  for (Outline& shape : shapes) {
    for (Point& corner : shape.corners) {
      corner = {origin.x + across.x * corner.x + down.x * corner.y,
                origin.y + across.y * corner.x + down.y * corner.y};
    }
  }
  return shapes;
}

std::string Object::place() const {
  return fmt::format("the {} at {:g}, {:g}{}", class_word, area.min.x, area.min.y,
                     id.empty() ? "" : " (object " + id + ")");
}

Object place_object(const Element& element, Point offset, const MapContext& context,
                    Sources& sources) {
  const Template* base = element.has("template")
                             ? &sources.object_template(element.get("template"), context.file)
                             : nullptr;
  const ObjectElement layered{element, base ? base->object : element};
  Object object{.id = clean_text(trimmed(element.get("id")), longest_value),
                .name = keyword(layered.with("name").get("name").substr(0, longest_value)),
                .class_word = element.class_word(),
                .is_text = element.child("text") || layered.base.child("text"),
                .own = element.properties(),
                .context = &context};
  if (const Element& holder = layered.with("gid"); holder.has("gid")) {
    object.tile_id = parse_tile_id(holder.get("gid"));
    const TilesetList& tileset_list =
        base && &holder == &base->object ? base->tileset_list : context.tileset_list;
    if ((object.tile_id & tile_id_mask) != 0) object.tile = tileset_list.find(object.tile_id);
  }
  if (object.class_word.empty()) object.class_word = layered.base.class_word();
  if (object.class_word.empty()) object.class_word = object.tile.class_word();
  object.inherited = {base ? &base->properties : nullptr,
                      object.tile.entry ? &object.tile.entry->properties : nullptr,
                      context.project.defaults_of(object.class_word),
                      kit_defaults_of(object.class_word)};

  object.outline = object.tile.tileset ? picture_outline(layered, object.tile, context.tile_size)
                                       : read_outline(layered);
  sources.spend_corners(object.outline.corners.size() +
                        (object.tile.entry ? object.tile.entry->corners : 0));
  object.outline.rotate(layered.number("rotation"));
  const Point position{layered.number("x"), layered.number("y")};
  for (Point& corner : object.outline.corners) {
    corner = {(position.x + corner.x) / context.tile_size.x,
              (position.y + corner.y) / context.tile_size.y};
  }
  object.outline.place({1, 1}, offset);
  object.area = object.outline.bounds();
  return object;
}

std::vector<Outline> tile_shapes(const TileRef& tile, std::uint32_t id, Tile kind, Point grid_size,
                                 bool by_class) {
  const Area whole{{0, 0}, {1, 1}};
  std::vector<Outline> shapes{is_slope(kind) ? slope_outline(whole) : box_outline(whole)};
  if (!by_class && tile.entry && !tile.entry->shapes.empty()) {
    const Point size = tile.size(grid_size);
    shapes = tile.entry->shapes;
    for (Outline& shape : shapes) shape.place({1 / size.x, 1 / size.y}, {});
  }
  for (Outline& shape : shapes) {
    for (Point& corner : shape.corners) {
      if ((id & flipped_diagonally) != 0) std::swap(corner.x, corner.y);
      if ((id & flipped_horizontally) != 0) corner.x = 1 - corner.x;
      if ((id & flipped_vertically) != 0) corner.y = 1 - corner.y;
    }
  }
  return shapes;
}

}  // namespace rb::tiled
