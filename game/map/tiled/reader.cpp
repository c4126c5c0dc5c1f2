#include "game/map/tiled/reader.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/map/tiled/map_objects.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// More than every kind of object can have together.
constexpr std::size_t max_known_objects = std::size_t{16} * max_objects;

void require_orthogonal(const Element& root) {
  if (root.name.empty() && !root.has("orientation") && !root.has("tilewidth")) {
    throw Error("it is not a Tiled map");
  }
  const std::string orientation = keyword(root.get("orientation"));
  if (orientation.empty() || orientation == "orthogonal") return;
  throw Error(fmt::format("the map's orientation is {}, and only orthogonal maps can be played",
                          in_quotes(orientation)));
}

Point tile_size_of(const Element& root) {
  const Point size{root.number("tilewidth"), root.number("tileheight")};
  if (size.x < 1 || size.y < 1) throw Error("its tilewidth and tileheight must be at least 1");
  return size;
}

TileGrid canvas_for(const Element& root) {
  if (root.is_true("infinite")) return {};
  const std::int64_t width = root.integer("width");
  return {width, root.integer("height")};
}

void read_texts(const Element& root, Map& map) {
  Properties properties = root.properties();
  map.title = clean_text(properties["title"].value, max_map_text_bytes);
  map.author = clean_text(properties["author"].value, max_map_text_bytes);
  map.theme = clean_text(keyword(properties["theme"].value), max_map_text_bytes);
}

/// Walks the layers of one map, whose format no longer shows.
class Interpreter {
 public:
  Interpreter(const Element& root, const Path& file, Sources& sources)
      : root_(root),
        sources_(sources),
        grid_(within("the map", [&] { return canvas_for(root); })),
        object_context_{file, within("the map", [&] { return tile_size_of(root); }),
                        sources.tileset_list(root, file)} {}

  LoadedMap read() {
    read_layers(root_, {}, 0);
    LoadedMap loaded;
    read_texts(root_, loaded.map);
    grid_.fill(loaded.map);
    add_objects(loaded.map, objects_, grid_.origin(), warnings_);
    loaded.origin = grid_.origin().from({});
    loaded.warnings = warnings_.take(loaded.origin);
    loaded.map = canonical(std::move(loaded.map));
    loaded.files = sources_.files();
    try {
      validate(loaded.map);
    } catch (const Error& error) {
      throw Error(error.what() + lost_spawn(loaded));
    }
    return loaded;
  }

 private:
  /// A refused map shows no warnings, so the one that explains why it has no spawn is added here.
  static std::string lost_spawn(const LoadedMap& loaded) {
    if (!loaded.map.spawns.empty()) return {};
    for (const MapWarning& warning : loaded.warnings) {
      for (const char* word : {"spawn", "start"}) {
        if (warning.message.find(word) != std::string::npos) return "; " + describe(warning);
      }
    }
    return {};
  }

  void read_layers(const Element& parent, Point parent_offset, int depth) {
    if (depth > max_group_depth) fail_too_deep();
    for (const Element& layer : parent.children) {
      if (layer.name != "group" && layer.name != "layer" && layer.name != "objectgroup") continue;
      const std::string place = "layer " + in_quotes(layer.get("name"));
      const Point offset = within(place, [&] {
        return Point{parent_offset.x + layer.number("offsetx", 0) / object_context_.tile_size.x,
                     parent_offset.y + layer.number("offsety", 0) / object_context_.tile_size.y};
      });
      if (layer.name == "group") {
        read_layers(layer, offset, depth + 1);
      } else if (layer.name == "layer") {
        within(place, [&] { grid_.paint(layer, offset, object_context_.tileset_list, warnings_); });
      } else {
        within(place, [&] { read_objects(layer, offset); });
      }
    }
  }

  void read_objects(const Element& layer, Point offset) {
    for (const Element& element : layer.children) {
      if (element.name != "object") continue;
      Object object = within("object " + in_quotes(element.get("id")), [&] {
        return place_object(element, offset, object_context_, sources_);
      });
      if (!is_known(object, warnings_)) continue;
      if (objects_.size() == max_known_objects) {
        throw Error(fmt::format("the objects are past the limit of {} of a kind", max_objects));
      }
      within(object.place(), [&] {
        const Area reach = extent_of(object);
        grid_.include(reach.min);
        grid_.include(reach.max);
      });
      objects_.push_back(std::move(object));
    }
  }

  const Element& root_;
  Sources& sources_;
  TileGrid grid_;
  ObjectContext object_context_;
  Warnings warnings_;
  std::vector<Object> objects_;
};

}  // namespace

LoadedMap read_map(const Path& file) {
  Sources sources;
  const Element root = sources.read(file, "map");
  return within(clean_text(file.string()), [&] {
    require_orthogonal(root);
    return Interpreter(root, file, sources).read();
  });
}

}  // namespace rb::tiled
