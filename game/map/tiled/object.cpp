#include "game/map/tiled/object.h"

#include <fmt/core.h>

#include <numbers>

#include "engine/core/text.h"
#include "game/map/tiled/layer_data.h"

namespace rb::tiled {
namespace {

constexpr std::size_t longest_name = 256;

bool is_point(const Element& object) { return object.child("point") || object.is_true("point"); }
bool is_path(const Element& element) {
  return element.name == "polygon" || element.name == "polyline";
}

/// An object over its template, which may be the object itself.
struct Layered {
  const Element& own;
  const Element& base;

  const Element& with(std::string_view attribute) const { return own.has(attribute) ? own : base; }
  double number(std::string_view attribute) const { return with(attribute).number(attribute, 0); }
};

Point parse_corner(std::string_view pair) {
  const std::size_t comma = std::min(pair.find(','), pair.size());
  const std::optional<double> x = parse_number(pair.substr(0, comma));
  const std::optional<double> y = parse_number(pair.substr(std::min(comma + 1, pair.size())));
  if (!x || !y) throw Error(fmt::format("its corner {} is not two numbers", in_quotes(pair)));
  return {*x, *y};
}

/// The box around a polygon or polyline. TMX lists the corners in one attribute, JSON one by one.
Area path_outline(const Element& object) {
  constexpr std::size_t longest_list = 1 << 14;
  Area outline;
  for (const Element& path : object.children) {
    if (!is_path(path)) continue;
    if (path.has("x")) outline.include({path.number("x"), path.number("y")});
    if (path.get("points").size() > longest_list) throw Error("its shape has too many corners");
    for (const std::string_view pair : split(path.get("points"), ' ')) {
      if (!pair.empty()) outline.include(parse_corner(pair));
    }
  }
  return outline;
}

/// In pixels from the object's own position, before it is rotated.
Area outline_of(const Layered& object, const TileRef& tile) {
  Point size{object.number("width"), object.number("height")};
  Point corner;
  if (tile.tileset) {
    const bool pictured = tile.entry && tile.entry->width > 0;
    if (size.x == 0) size.x = pictured ? tile.entry->width : tile.tileset->tile_width;
    if (size.y == 0) size.y = pictured ? tile.entry->height : tile.tileset->tile_height;
    corner = {-size.x * tile.tileset->anchor_x, -size.y * tile.tileset->anchor_y};
  } else if (is_point(object.own) || is_point(object.base)) {
    size = {};
  }
  Area outline;
  outline.include(corner);
  outline.include({corner.x + size.x, corner.y + size.y});
  return outline;
}

/// Turns the outline clockwise about the object's position, and converts it to tiles.
Area placed(const Area& outline, Point position, double degrees, Point offset, Point tile_size) {
  double cosine = std::cos(degrees * std::numbers::pi / 180);
  double sine = std::sin(degrees * std::numbers::pi / 180);
  if (std::fmod(degrees, 90) == 0) {
    cosine = std::round(cosine);
    sine = std::round(sine);
  }
  // Clamped so that what lies absurdly far out is still a finite float.
  const auto tiles = [](double value) { return std::clamp(value, -1e15, 1e15); };
  Area area;
  for (const double x : {tiles(outline.min.x), tiles(outline.max.x)}) {
    for (const double y : {tiles(outline.min.y), tiles(outline.max.y)}) {
      area.include({tiles((position.x + x * cosine - y * sine) / tile_size.x + offset.x),
                    tiles((position.y + x * sine + y * cosine) / tile_size.y + offset.y)});
    }
  }
  return area;
}

}  // namespace

const Property* Object::property(std::string_view property_name) const {
  for (const Properties* properties : {&own, inherited[0], inherited[1]}) {
    if (!properties) continue;
    const auto found = properties->find(property_name);
    if (found != properties->end()) return found->second.value.empty() ? nullptr : &found->second;
  }
  return nullptr;
}

std::string Object::word(std::string_view property_name) const {
  const Property* found = property(property_name);
  return found ? keyword(found->value) : std::string();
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

std::string Object::place() const {
  return fmt::format("the {} at {:g}, {:g}{}", class_word, area.min.x, area.min.y,
                     id.empty() ? "" : " (object " + id + ")");
}

Object place_object(const Element& element, Point offset, const ObjectContext& object_context,
                    Sources& sources) {
  const Template* base = element.has("template") ? &sources.object_template(element.get("template"),
                                                                            object_context.file)
                                                 : nullptr;
  const Layered layered{element, base ? base->object : element};
  TileRef tile;
  if (const Element& holder = layered.with("gid"); holder.has("gid")) {
    const std::uint32_t id = parse_tile_id(holder.get("gid"));
    const TilesetList& tileset_list =
        base && &holder == &base->object ? base->tileset_list : object_context.tileset_list;
    if ((id & tile_id_mask) != 0) tile = tileset_list.find(id);
  }

  Object object{.id = clean_text(trimmed(element.get("id")), longest_name),
                .name = keyword(layered.with("name").get("name").substr(0, longest_name)),
                .class_word = element.class_word(),
                .own = element.properties()};
  if (object.class_word.empty()) object.class_word = layered.base.class_word();
  if (object.class_word.empty() && tile.entry) object.class_word = tile.entry->class_word;
  object.inherited = {base ? &base->properties : nullptr,
                      tile.entry ? &tile.entry->properties : nullptr};

  Area path = path_outline(element);
  if (path.empty() && base) path = path_outline(base->object);
  const double degrees = layered.number("rotation");
  object.askew = !path.empty() || std::fmod(degrees, 90) != 0;
  object.area =
      placed(path.empty() ? outline_of(layered, tile) : path,
             {layered.number("x"), layered.number("y")}, degrees, offset, object_context.tile_size);
  return object;
}

}  // namespace rb::tiled
