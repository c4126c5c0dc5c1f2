#include "game/map/tiled/sources.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/map/tiled/layer_data.h"

namespace rb::tiled {
namespace {

constexpr std::size_t longest_path = 4096;

std::string shown(const Path& file) { return clean_text(file.string()); }

Point anchor_of(const Element& tileset) {
  const std::string alignment = keyword(tileset.get("objectalignment"));
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

Tileset::Entry read_tile(const Element& tile) {
  Tileset::Entry entry{tile.class_word(), tile.properties()};
  const Element* image = tile.child("image");
  // A tile may show only a part of its picture.
  entry.size = {
      tile.number("width", image ? image->number("width", 0) : tile.number("imagewidth", 0)),
      tile.number("height", image ? image->number("height", 0) : tile.number("imageheight", 0))};
  const Element* collision = tile.child("objectgroup");
  if (collision == nullptr) return entry;
  for (const Element& object : collision->children) {
    if (object.name != "object") continue;
    Outline shape = read_outline({object, object});
    if (shape.corners.size() < 2) continue;
    shape.rotate(object.number("rotation", 0));
    shape.place({1, 1}, {object.number("x", 0), object.number("y", 0)});
    entry.corners += shape.corners.size();
    entry.shapes.push_back(std::move(shape));
  }
  return entry;
}

}  // namespace

Path resolve(std::string_view reference, const Path& holder) {
  std::string relative(reference.substr(0, longest_path));
  std::ranges::replace(relative, '\\', '/');
  return holder.parent_path() / relative;
}

Point TileRef::size(Point grid_size) const {
  for (const Point stated :
       {entry ? entry->size : Point{}, tileset ? tileset->tile_size : Point{}}) {
    if (stated.x >= 1 && stated.y >= 1) return stated;
  }
  return grid_size;
}

TileRef TilesetList::find(std::uint32_t id) const {
  id &= tile_id_mask;
  const auto after = tilesets_.upper_bound(id);
  if (after == tilesets_.begin()) {
    throw Error(fmt::format("the tileset of tile {} is missing", id));
  }
  const auto& [first_id, tileset] = *std::prev(after);
  const auto entry = tileset->tiles.find(id - first_id);
  return {tileset, entry == tileset->tiles.end() ? nullptr : &entry->second};
}

Element Sources::read(const Path& file, std::string_view kind) {
  const auto require_allowance = [&] {
    if (bytes_ <= max_file_bytes && files_.size() <= max_files) return;
    throw Error(fmt::format("{}: the map is past the limit of {} files or {} MiB in all",
                            shown(file), max_files, max_file_bytes >> 20));
  };
  files_.push_back(file);
  require_allowance();
  const std::string content = read_file(file, max_file_bytes);
  bytes_ += content.size();
  require_allowance();
  return within(shown(file), [&] {
    std::string text = decode_text(content);
    if (trimmed(text).empty()) throw Error("the file is empty");
    // In JSON, a file of object types is a bare array.
    if (kind == "objecttypes" && trimmed(text).starts_with('['))
      text = "{\"objecttype\":" + text + "}";
    Element root =
        trimmed(text).starts_with('<') ? parse_xml(text, budget_) : parse_json(text, budget_);
    if (!root.name.empty() && root.name != kind) {
      throw Error(fmt::format("it holds a {}, not a Tiled {}", in_quotes(root.name), kind));
    }
    return root;
  });
}

Element Sources::read_referenced(std::string_view reference, const Path& holder,
                                 std::string_view kind) {
  const Path file = resolve(reference, holder);
  // A map may come from anybody, and must not make the game wait on a pipe or a device.
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable))
    throw Error(fmt::format("the {} {} is missing", kind, shown(file)));
  return read(file, kind);
}

void Sources::spend_corners(std::size_t corners) {
  corners_ += corners;
  if (corners_ > max_shape_corners)
    throw Error(
        fmt::format("the shapes are past the limit of {} corners in all", max_shape_corners));
}

Tileset Sources::read_tileset(const Element& element) {
  Tileset tileset{.tile_size = {element.number("tilewidth", 0), element.number("tileheight", 0)},
                  .drawn_at_grid_size = keyword(element.get("tilerendersize")) == "grid",
                  .anchor = anchor_of(element)};
  if (const Element* offset = element.child("tileoffset"))
    tileset.offset = {offset->number("x", 0), offset->number("y", 0)};
  for (const Element& tile : element.children) {
    if (tile.name != "tile") continue;
    const std::int64_t id = within("a tile", [&] { return tile.integer("id"); });
    tileset.tiles[id] = within(fmt::format("tile {}", id), [&] { return read_tile(tile); });
    spend_corners(tileset.tiles[id].corners);
  }
  return tileset;
}

TilesetList Sources::tileset_list(const Element& holder, const Path& file, Errors* errors) {
  TilesetList tileset_list;
  for (const Element& element : holder.children) {
    if (element.name != "tileset") continue;
    const std::string place =
        "tileset " + in_quotes(element.get(element.has("source") ? "source" : "name"));
    const std::int64_t first_id = within(place, [&] { return element.integer("firstgid", 1); });
    const auto add = [&] {
      tileset_list.add(first_id, element.has("source")
                                     ? external_tileset(element.get("source"), file)
                                     : embedded_.emplace_back(
                                           within(place, [&] { return read_tileset(element); })));
    };
    if (errors == nullptr) {
      add();
    } else if (!errors->attempt("", add)) {
      tileset_list.add(first_id, embedded_.emplace_back());
    }
  }
  return tileset_list;
}

const Tileset& Sources::external_tileset(std::string_view reference, const Path& file) {
  const Path path = resolve(reference, file);
  if (const auto known = tilesets_.find(path.string()); known != tilesets_.end())
    return known->second;
  const Element root = read_referenced(reference, file, "tileset");
  return tilesets_[path.string()] = within(shown(path), [&] { return read_tileset(root); });
}

const Template& Sources::object_template(std::string_view reference, const Path& file) {
  const Path path = resolve(reference, file);
  if (const auto known = templates_.find(path.string()); known != templates_.end())
    return known->second;
  const Element root = read_referenced(reference, file, "template");
  return templates_[path.string()] = within(shown(path), [&] {
           const Element* object = root.child("object");
           if (!object) throw Error("the template holds no object");
           return Template{*object, object->properties(), tileset_list(root, path)};
         });
}

}  // namespace rb::tiled
