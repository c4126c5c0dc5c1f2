// Fills the document tree from Tiled's JSON files, as they stream by.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "game/map/map.h"
#include "game/map/tiled/document.h"

namespace rb::tiled {
namespace {

using Json = nlohmann::json;

/// What TMX calls an object that JSON keeps under `key`.
std::string element_name(const std::string& key, const Element& element) {
  if (key == "layers") {
    return element.get("type") == "tilelayer" ? "layer" : std::string(element.get("type"));
  }
  if (key == "properties") return "property";
  const bool plural = key == "tilesets" || key == "tiles" || key == "objects" || key == "chunks";
  return plural ? key.substr(0, key.size() - 1) : key;
}

/// Before 1.2, Tiled kept properties and tiles in objects, by their name and by their id.
void adopt_keyed(Element& parent, const std::string& key, Element keyed) {
  if (key == "properties") {
    for (auto& [name, value] : keyed.attributes) {
      parent.children.push_back({"property", {{"name", name}, {"value", value}}});
    }
    return;
  }
  for (Element& tile : keyed.children) {
    tile.attributes.emplace_back("id", std::exchange(tile.name, "tile"));
    parent.children.push_back(std::move(tile));
  }
}

/// Takes the parser's events. A JSON object becomes an element, and its scalars attributes.
class TreeBuilder : public Json::json_sax_t {
 public:
  TreeBuilder(std::string_view text, ParseBudget& budget) : text_(text), budget_(budget) {}

  Element take_root() { return std::move(root_); }

  bool null() override { return scalar(""); }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override {
    if (in_tile_ids() && value <= UINT32_MAX) return add_tile_id(std::uint32_t(value));
    return scalar(std::to_string(value));
  }
  bool number_float(number_float_t value, const string_t& /*typed*/) override {
    return scalar(fmt::format("{}", value));
  }
  bool string(string_t& value) override { return scalar(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }

  bool key(string_t& name) override {
    open_.back().key = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override {
    budget_.spend(++depth_);
    open_.emplace_back();
    return true;
  }
  bool end_object() override {
    --depth_;
    Element element = std::move(open_.back().element);
    open_.pop_back();
    if (open_.empty()) {
      root_ = std::move(element);
      root_.name = root_.get("type");
      return true;
    }
    Open& parent = open_.back();
    if (parent.arrays == 0 && (parent.key == "properties" || parent.key == "tiles")) {
      adopt_keyed(parent.element, parent.key, std::move(element));
    } else {
      // Cut short, because every object of an array gets a copy.
      element.name = element_name(parent.key.substr(0, longest_name), element);
      parent.element.children.push_back(std::move(element));
    }
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    budget_.spend(++depth_);
    Open& open = open_.back();
    open.in_tile_ids = open.key == "data";
    ++open.arrays;
    return true;
  }
  bool end_array() override {
    --depth_;
    if (--open_.back().arrays == 0) open_.back().in_tile_ids = false;
    return true;
  }
  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    fail_syntax("JSON", text_, offset - 1, cause);
  }

 private:
  static constexpr std::size_t longest_name = 15;

  struct Open {
    Element element;
    std::string key;
    int arrays = 0;
    bool in_tile_ids = false;
  };

  bool in_tile_ids() const { return open_.back().in_tile_ids; }

  bool add_tile_id(std::uint32_t id) {
    std::vector<std::uint32_t>& ids = open_.back().element.ids;
    if (ids.size() == std::size_t{max_map_side} * max_map_side) {
      throw Error(fmt::format("a layer's size is past the limit of {0} x {0} tiles", max_map_side));
    }
    ids.push_back(id);
    return true;
  }

  bool scalar(std::string value) {
    if (in_tile_ids()) return add_tile_id(parse_tile_id(value));
    budget_.spend(depth_);
    Open& open = open_.back();
    if (open.arrays > 0) {
      // Only a project's lists of scalars are of use. A tileset's terrains hold far longer ones.
      if (open.key == "values" || open.key == "folders") {
        open.element.children.push_back({.name = open.key, .text = std::move(value)});
      }
    } else if (open.key == "data") {
      open.element.text = std::move(value);
    } else {
      open.element.attributes.emplace_back(std::move(open.key), std::move(value));
    }
    return true;
  }

  std::string_view text_;
  ParseBudget& budget_;
  std::vector<Open> open_;
  std::size_t depth_ = 0;
  Element root_;
};

}  // namespace

Element parse_json(std::string_view text, ParseBudget& budget) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos || text[first] != '{') {
    throw Error("it is not a Tiled file, in TMX or in JSON");
  }
  TreeBuilder builder(text, budget);
  Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
  return builder.take_root();
}

}  // namespace rb::tiled
