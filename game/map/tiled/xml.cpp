// Fills the document tree from TMX, TSX and TX files.
#include <pugixml.hpp>

#include "game/map/tiled/document.h"

namespace rb::tiled {
namespace {

/// Enough for the largest map with a `<tile>` element for every tile.
constexpr std::size_t max_parser_bytes = std::size_t{156} << 20;

/// No less than the text and pugixml's tree of it take, found before that tree is built.
std::size_t parser_bytes(std::string_view text) {
  constexpr std::size_t node_bytes = 64;
  constexpr std::size_t attribute_bytes = 40;
  std::size_t bytes = 2 * text.size();
  bool between_tags = false;
  for (const char letter : text) {
    if (letter == '=') bytes += attribute_bytes;
    if (letter == '<' || (between_tags && static_cast<unsigned char>(letter) > ' ')) {
      bytes += node_bytes;
      between_tags = false;
    } else if (letter == '>') {
      between_tags = true;
    }
  }
  return bytes;
}

void add_content(pugi::xml_node node, Element& element, std::size_t depth, ParseBudget& budget);

Element convert(pugi::xml_node node, std::size_t depth, ParseBudget& budget) {
  Element element{.name = node.name()};
  for (const pugi::xml_attribute attribute : node.attributes()) {
    budget.spend(depth);
    element.attributes.emplace_back(attribute.name(), attribute.value());
  }
  add_content(node, element, depth, budget);
  return element;
}

void add_content(pugi::xml_node node, Element& element, std::size_t depth, ParseBudget& budget) {
  budget.spend(depth);
  const bool holds_tiles = element.name == "data" || element.name == "chunk";
  for (const pugi::xml_node child : node.children()) {
    const std::string_view name = child.name();
    if (child.type() != pugi::node_element) {
      element.text += child.value();
    } else if (name == "tile" && holds_tiles) {
      element.ids.push_back(parse_tile_id(child.attribute("gid").as_string("0")));
    } else if (name == "properties") {
      add_content(child, element, depth + 1, budget);
    } else {
      element.children.push_back(convert(child, depth + 1, budget));
    }
  }
}

}  // namespace

Element parse_xml(std::string_view text, ParseBudget& budget) {
  if (parser_bytes(text) > max_parser_bytes) {
    throw Error("its XML is past the size limit: use fewer tiles, or another tile layer format");
  }
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (!result) fail_syntax("XML", text, std::size_t(result.offset), result.description());
  return convert(document.document_element(), 0, budget);
}

}  // namespace rb::tiled
