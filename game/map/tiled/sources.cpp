#include "game/map/tiled/sources.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/map/tiled/layer_data.h"

namespace rb::tiled {
namespace {

constexpr std::size_t longest_path = 4096;

std::string shown(const Path& file) { return clean_text(file.string()); }

Path resolve(std::string_view reference, const Path& holder) {
  std::string relative(reference.substr(0, longest_path));
  std::ranges::replace(relative, '\\', '/');
  return holder.parent_path() / relative;
}

/// A map may come from anybody, and must not make the game wait on a pipe or a device.
void require_file(const Path& file, std::string_view kind) {
  std::error_code unreadable;
  if (std::filesystem::is_regular_file(file, unreadable)) return;
  throw Error(fmt::format("the {} {} is missing", kind, shown(file)));
}

void read_alignment(const Element& element, Tileset& tileset) {
  const std::string alignment = keyword(element.get("objectalignment"));
  if (alignment.empty() || alignment == "unspecified") return;
  tileset.anchor_x = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
  tileset.anchor_y = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
}

Tileset read_tileset(const Element& element) {
  Tileset tileset{.tile_width = element.number("tilewidth", 0),
                  .tile_height = element.number("tileheight", 0)};
  read_alignment(element, tileset);
  for (const Element& tile : element.children) {
    if (tile.name != "tile") continue;
    Tileset::Entry& entry = tileset.tiles[within("a tile", [&] { return tile.integer("id"); })];
    entry.class_word = tile.class_word();
    entry.properties = tile.properties();
    const Element* image = tile.child("image");
    entry.width = image ? image->number("width", 0) : tile.number("imagewidth", 0);
    entry.height = image ? image->number("height", 0) : tile.number("imageheight", 0);
  }
  return tileset;
}

}  // namespace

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
  const std::string text = decode_text(read_file(file, max_file_bytes));
  return within(shown(file), [&] {
    bytes_ += text.size();
    files_.push_back(file);
    if (bytes_ > max_file_bytes || files_.size() > max_files) {
      throw Error(fmt::format("the map is past the limit of {} files or {} MiB in all", max_files,
                              max_file_bytes >> 20));
    }
    if (trimmed(text).empty()) throw Error("the file is empty");
    Element root =
        trimmed(text).starts_with('<') ? parse_xml(text, budget_) : parse_json(text, budget_);
    if (!root.name.empty() && root.name != kind) {
      throw Error(fmt::format("it holds a {}, not a Tiled {}", in_quotes(root.name), kind));
    }
    return root;
  });
}

TilesetList Sources::tileset_list(const Element& holder, const Path& file) {
  TilesetList tileset_list;
  for (const Element& element : holder.children) {
    if (element.name != "tileset") continue;
    const std::string place =
        "tileset " + in_quotes(element.get(element.has("source") ? "source" : "name"));
    const std::int64_t first_id = within(place, [&] { return element.integer("firstgid", 1); });
    if (element.has("source")) {
      tileset_list.add(first_id, external_tileset(element.get("source"), file));
    } else {
      embedded_.push_back(within(place, [&] { return read_tileset(element); }));
      tileset_list.add(first_id, embedded_.back());
    }
  }
  return tileset_list;
}

const Tileset& Sources::external_tileset(std::string_view reference, const Path& file) {
  const Path path = resolve(reference, file);
  if (const auto known = tilesets_.find(path); known != tilesets_.end()) return known->second;
  require_file(path, "tileset");
  const Element root = read(path, "tileset");
  return tilesets_[path] = within(shown(path), [&] { return read_tileset(root); });
}

const Template& Sources::object_template(std::string_view reference, const Path& file) {
  const Path path = resolve(reference, file);
  if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
  require_file(path, "template");
  const Element root = read(path, "template");
  return templates_[path] = within(shown(path), [&] {
           const Element* object = root.child("object");
           if (!object) throw Error("the template holds no object");
           return Template{*object, object->properties(), tileset_list(root, path)};
         });
}

}  // namespace rb::tiled
