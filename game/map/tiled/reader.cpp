#include "game/map/tiled/reader.h"

#include <fmt/core.h>

#include <set>

#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/map/codec.h"
#include "game/map/tiled/ground.h"
#include "game/map/tiled/headroom.h"
#include "game/map/tiled/map_objects.h"
#include "game/map/validate.h"

namespace rb::tiled {
namespace {

/// More than every kind of object can have together.
constexpr std::size_t max_played_objects = std::size_t{12} * max_objects;
/// Of every kind, art included.
constexpr int max_drawn_objects = 65'536;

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

TileGrid empty_grid_for(const Element& root) {
  if (root.is_true("infinite")) return {};
  const std::int64_t width = root.integer("width");
  return {width, root.integer("height")};
}

/// A refused map shows no warnings, so the one that explains why it has no spawn is added to the
/// error.
std::string lost_spawn(const std::vector<MapWarning>& warnings) {
  for (const MapWarning& warning : warnings) {
    for (const char* word : {"spawn", "start"}) {
      if (warning.message.find(word) != std::string::npos) return "; " + describe(warning);
    }
  }
  return {};
}

/// Reads one map, whose file format no longer shows: first its objects, then its ground.
class MapReader {
 public:
  MapReader(const Element& root, const Path& file, Sources& sources, Errors& errors)
      : root_(root),
        sources_(sources),
        errors_(errors),
        empty_grid_(within("the map", [&] { return empty_grid_for(root); })),
        context_{file, within("the map", [&] { return tile_size_of(root); }),
                 sources.tileset_list(root, file, &errors), Project(file, sources, warnings_)},
        layers_(layers_of(root, context_.tile_size, errors)),
        other_objects_(layers_.size()) {}

  LoadedMap read() {
    for (std::size_t i = 0; i < layers_.size(); ++i) read_objects(layers_[i], other_objects_[i]);
    take_paths();
    const bool objects_are_whole = errors_.empty();
    Ground ground = find_ground();
    for (const Object& object : played_.things) {
      errors_.attempt(object.place(), [&] {
        const Area extent = extent_of(object, played_);
        ground.grid.include(extent.min);
        ground.grid.include(extent.max);
      });
    }
    LoadedMap loaded = assemble(ground);
    if (const int rows =
            ground.grid.infinite() && errors_.empty() ? rows_of_headroom(loaded.map) : 0;
        rows > 0) {
      ground.grid.include({ground.grid.origin().x, ground.grid.origin().y - rows});
      loaded = assemble(ground);
    }
    for (const std::string& fault : map_faults(loaded.map)) {
      if (fault.find("has no spawn") == std::string::npos) {
        errors_.add(fault);
      } else if (objects_are_whole) {
        errors_.add(fault + lost_spawn(loaded.warnings));
      }
    }
    return loaded;
  }

 private:
  /// Adds the layer's items and machines to `played_`, and its other objects to `others`.
  void read_objects(const Layer& layer, std::vector<Object>& others) {
    if (layer.element->name != "objectgroup") return;
    const std::size_t played_before = played_.things.size();
    for (const Element& element : layer.element->children) {
      if (element.name != "object") continue;
      if (++objects_read_ > max_drawn_objects)
        throw Error(fmt::format("it is past the limit of {} objects", max_drawn_objects));
      errors_.attempt(layer.place() + ": object " + in_quotes(element.get("id")), [&] {
        Object object = place_object(element, layer.offset, context_, sources_);
        (find_word(object.class_word, object_classes) ? played_.things : others)
            .push_back(std::move(object));
      });
      if (played_.things.size() > max_played_objects) {
        throw Error(fmt::format("the objects are past the limit of {} of a kind", max_objects));
      }
    }
    if (layer.has_parallax() && played_.things.size() > played_before) {
      warnings_.add(layer.place() +
                    ": it has parallax, but its objects are played where they stand without it");
    }
  }

  /// Moves the shapes that movers name to `played_`, so that they are neither ground nor ignored.
  void take_paths() {
    std::set<std::string> links;
    for (const Object& object : played_.things) {
      const Property* link = object.class_word == "mover" ? object.property("path") : nullptr;
      if (link != nullptr) links.insert(keyword(link->value));
    }
    for (std::vector<Object>& objects : other_objects_) {
      const auto paths = std::ranges::stable_partition(objects, [&](const Object& object) {
        return !links.contains(object.id) && !links.contains(object.name);
      });
      std::ranges::move(paths, std::back_inserter(played_.paths));
      objects.erase(paths.begin(), paths.end());
    }
    if (played_.paths.size() > max_objects)
      throw Error(fmt::format("the paths are past the limit of {}", max_objects));
  }

  Ground paint_ground(GroundRule rule) {
    Ground ground{rule, empty_grid_, warnings_};
    std::vector<const Layer*> painted;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      const Layer& layer = layers_[i];
      errors_.attempt(layer.place(), [&] {
        if (layer.element->name == "layer" ? paint_tile_layer(layer, context_, ground)
                                           : paint_object_layer(layer, other_objects_[i], ground)) {
          painted.push_back(&layer);
        }
      });
    }
    // With all of it hidden, or with no skin, the mapper has plainly hidden it behind art.
    const bool shows_ground = has_skin() && std::ranges::any_of(painted, &Layer::visible);
    for (const Layer* layer : painted) {
      if (layer->has_parallax()) {
        ground.warnings.add(
            layer->place() +
            ": it has parallax, but it is ground, and is played where it stands without it");
      } else if (!layer->visible && shows_ground && rule == GroundRule::classes) {
        ground.warnings.add(layer->place() + ": it is hidden, but it is ground, and is played");
      }
      if (rule >= GroundRule::marks) {
        ground.warnings.add(
            fmt::format("found no ground by class, so {} is taken to be solid{}", layer->place(),
                        rule == GroundRule::marks ? " where it is marked for collision" : ""));
      }
    }
    return ground;
  }

  Ground find_ground() {
    Ground by_class = paint_ground(GroundRule::classes);
    if (by_class.grid.has_blocks() || !errors_.empty()) return by_class;
    for (const GroundRule rule :
         {GroundRule::usual_names, GroundRule::marks, GroundRule::like_names}) {
      // A map of platforms alone can be played, so there is no need to guess.
      if (rule >= GroundRule::marks && by_class.grid.has_floors()) return by_class;
      Ground ground = paint_ground(rule);
      if (ground.grid.has_blocks() || !errors_.empty()) return ground;
    }
    by_class.warnings.add(
        "found no ground: give tiles or shapes the class \"solid\", or name their layer \"solid\" "
        "or \"collision\"");
    return by_class;
  }

  /// With the defaults of the map's class.
  std::string map_property(std::string_view name, bool as_word) const {
    const Properties own = root_.properties();
    for (const Properties* properties :
         {&own, context_.project.defaults_of(keyword(root_.get("class")))}) {
      if (properties == nullptr) continue;
      const auto found = properties->find(name);
      if (found == properties->end()) continue;
      return clean_text(as_word ? context_.project.word_of(found->second) : found->second.value,
                        max_map_text_bytes);
    }
    return {};
  }

  bool has_skin() const {
    constexpr std::array<std::string_view, 4> denials{"false", "0", "no", "off"};
    return !find_word(map_property("skin", true), denials);
  }

  LoadedMap assemble(const Ground& ground) {
    Map map{.title = map_property("title", false),
            .author = map_property("author", false),
            .theme = map_property("theme", true)};
    try {
      ground.grid.fill(map);
    } catch (const Error&) {
      // The layer that made the map too large has already been named.
      errors_.raise();
      throw;
    }
    Warnings warnings = ground.warnings;
    add_objects({map, ground.grid.origin(), played_, warnings}, errors_);
    const Vec2 origin = ground.grid.origin().from({});
    return {.map = canonical(std::move(map)),
            .files = sources_.files(),
            .warnings = warnings.take(origin),
            .origin = origin,
            .skin = has_skin(),
            .ground_rule = ground.rule};
  }

  const Element& root_;
  Sources& sources_;
  Errors& errors_;
  Warnings warnings_;  ///< Those that hold whatever the ground turns out to be.
  TileGrid empty_grid_;
  MapContext context_;
  std::vector<Layer> layers_;
  int objects_read_ = 0;
  PlayedObjects played_;
  std::vector<std::vector<Object>> other_objects_;  ///< By layer: ground, art, or mistakes.
};

}  // namespace

LoadedMap read_map(const Path& file) {
  Sources sources;
  const Element root = sources.read(file, "map");
  Errors errors(clean_text(file.string()));
  LoadedMap loaded;
  errors.attempt("", [&] {
    require_orthogonal(root);
    loaded = MapReader(root, file, sources, errors).read();
  });
  errors.raise();
  return loaded;
}

}  // namespace rb::tiled
