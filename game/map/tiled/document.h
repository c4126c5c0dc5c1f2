// A Tiled file as one tree, in the shape of TMX, whichever format it was saved in.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace rb::tiled {

// With these limits no file takes long, or much memory, to refuse.
inline constexpr int max_group_depth = 64;
/// For a map with its tilesets and templates.
inline constexpr std::size_t max_file_bytes = std::size_t{32} << 20;
/// Elements and attributes, tiles aside, in the same files.
inline constexpr int max_entries = 300'000;

/// Of a name, a class or a property, which any number of objects may inherit.
inline constexpr std::size_t longest_value = 256;

struct Property {
  std::string value;
  bool is_object_id = false;
  std::string custom_type;  ///< The name of its enum or class in the project, as a keyword.
};
/// Custom properties by their keyword.
using Properties = std::map<std::string, Property, std::less<>>;

struct Element {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Element> children;  ///< Each `property` is a child of its owner.
  std::string
      text;  ///< Layer data in CSV or base64, a property's lines, or a scalar in a JSON array.
  std::vector<std::uint32_t> ids;  ///< Layer data in `<tile>` elements or a JSON array.

  const Element* child(std::string_view child_name) const;
  bool has(std::string_view attribute) const;
  /// Empty when absent.
  std::string_view get(std::string_view attribute) const;
  bool is_true(std::string_view attribute) const;
  /// These throw Error when the attribute is not such a number, or is absent with no fallback.
  double number(std::string_view attribute, std::optional<double> fallback = {}) const;
  std::int64_t integer(std::string_view attribute, std::optional<double> fallback = {}) const;

  /// As a keyword, from `class` or `type`, whichever this version of Tiled wrote.
  std::string class_word() const;
  /// From the children of this name.
  Properties properties(std::string_view child_name = "property") const;
};

/// What the parsers may still build.
class ParseBudget {
 public:
  /// For one element or attribute, `depth` levels down. Throws Error when that is too much.
  void spend(std::size_t depth);

 private:
  int entries_ = max_entries;
};

/// Both throw Error, naming the line, on bad syntax. Neither fetches anything.
Element parse_xml(std::string_view text, ParseBudget& budget);
Element parse_json(std::string_view text, ParseBudget& budget);

[[noreturn]] void fail_too_deep();
[[noreturn]] void fail_syntax(std::string_view format, std::string_view text, std::size_t offset,
                              std::string_view cause);
/// Throws Error unless the text is a tile id, flags included.
std::uint32_t parse_tile_id(std::string_view text);
/// Whether the text is `true` or `1`.
bool is_truth(std::string_view text);
/// The mapper's own text, short, safe and in quotes.
std::string in_quotes(std::string_view text);

/// Does the work, and puts `place` in front of any Error from it.
template <class Work>
decltype(auto) within(const std::string& place, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(place + ": " + error.what());
  }
}

}  // namespace rb::tiled
