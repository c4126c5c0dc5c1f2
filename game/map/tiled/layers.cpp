#include "game/map/tiled/layers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/text.h"
#include "game/map/class_names.h"

namespace rb::tiled {
namespace {

constexpr std::size_t max_layers = 4096;

constexpr std::array<std::string_view, 5> usual_layer_names{"collision", "collisions", "ground",
                                                            "walls", "platforms"};
constexpr std::array<std::string_view, 16> ground_words{
    "ground", "grounds", "wall",  "walls",  "platforms", "floor",    "floors",    "terrain",
    "solid",  "solids",  "block", "blocks", "blocking",  "obstacle", "obstacles", "physics"};
constexpr std::array<std::string_view, 9> art_words{
    "back", "background", "bg", "fore", "deco", "decor", "decoration", "detail", "details"};
constexpr std::array<std::string_view, 8> solid_marks{
    "collides", "collide", "collidable", "collision", "solid", "issolid", "blocked", "wall"};

bool speaks_of_collision(std::string_view name) {
  return name.find("collis") != std::string_view::npos ||
         name.find("collid") != std::string_view::npos;
}

bool is_named_like_ground(const Element& layer) {
  std::string name = keyword(layer.get("name").substr(0, longest_value));
  std::ranges::replace_if(name, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  const auto has_any = [&](std::span<const std::string_view> words) {
    return std::ranges::any_of(split(name, ' '), [&](std::string_view word) {
      return find_word(word, words).has_value();
    });
  };
  return speaks_of_collision(name) || (has_any(ground_words) && !has_any(art_words));
}

void add_layers(const Element& parent, const Layer& inherited, Point tile_size, Errors& errors,
                std::vector<Layer>& layers) {
  if (inherited.groups.size() > max_group_depth) fail_too_deep();
  for (const Element& element : parent.children) {
    const std::string& kind = element.name;
    if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer")
      continue;
    if (layers.size() == max_layers)
      throw Error(fmt::format("it is past the limit of {} layers", max_layers));
    Layer layer = inherited;
    layer.element = &element;
    const auto read = [&] {
      layer.offset.x += element.number("offsetx", 0) / tile_size.x;
      layer.offset.y += element.number("offsety", 0) / tile_size.y;
      layer.parallax.x *= element.number("parallaxx", 1);
      layer.parallax.y *= element.number("parallaxy", 1);
      layer.visible = layer.visible && (!element.has("visible") || element.is_true("visible"));
    };
    if (!errors.attempt(layer.place(), read)) continue;
    if (kind == "group") {
      layer.groups.push_back(&element);
      add_layers(element, layer, tile_size, errors, layers);
    } else {
      layers.push_back(std::move(layer));
    }
  }
}

}  // namespace

std::string Layer::place() const { return "layer " + in_quotes(element->get("name")); }

std::vector<Layer> layers_of(const Element& map, Point tile_size, Errors& errors) {
  std::vector<Layer> layers;
  errors.attempt("", [&] { add_layers(map, {}, tile_size, errors, layers); });
  return layers;
}

Tile tile_of_class(std::string_view class_word) {
  return Tile(find_word(class_word, tile_classes).value_or(-1) + int(Tile::solid));
}

bool is_marked_solid(const Properties& properties) {
  return std::ranges::any_of(solid_marks, [&](std::string_view mark) {
    const auto found = properties.find(mark);
    return found != properties.end() && is_truth(found->second.value);
  });
}

LayerMeaning meaning_of(const Layer& layer, GroundRule rule) {
  const Element& element = *layer.element;
  const std::array words{keyword(element.get("class")), keyword(element.get("name"))};
  for (const std::string& word : words) {
    if (const Tile tile = tile_of_class(word); tile != Tile::empty) return {tile};
  }
  const auto is_usual = [](const std::string& word) {
    return find_word(word, usual_layer_names).has_value();
  };
  const auto is_like = [](const Element* named) { return is_named_like_ground(*named); };
  const bool may_guess = !layer.has_parallax();
  if ((rule == GroundRule::usual_names && std::ranges::any_of(words, is_usual)) ||
      (rule == GroundRule::marks && may_guess && is_marked_solid(element.properties())) ||
      (rule == GroundRule::like_names && may_guess &&
       (is_like(&element) || std::ranges::any_of(layer.groups, is_like)))) {
    return {Tile::solid, true};
  }
  for (const std::string& word : words) {
    if (!likely_word(word, tile_classes).empty()) {
      return {.doubt = "no class, and the layer gives the unknown class " +
                       with_suggestion(word, tile_classes)};
    }
    if (speaks_of_collision(word)) {
      return {.doubt =
                  "no class, and the map has other ground: name the layer \"solid\" to add it"};
    }
  }
  return {};
}

}  // namespace rb::tiled
