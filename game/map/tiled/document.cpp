#include "game/map/tiled/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/text.h"

namespace rb::tiled {
namespace {

/// Far beyond any map, and small enough that sums of such numbers stay exact.
constexpr double largest_number = 1e12;
/// JSON takes two levels for a group, and what lies inside the last group takes a few more.
constexpr std::size_t max_depth = 2 * max_group_depth + 32;

}  // namespace

const Element* Element::child(std::string_view child_name) const {
  const auto found = std::ranges::find(children, child_name, &Element::name);
  return found == children.end() ? nullptr : &*found;
}

bool Element::has(std::string_view attribute) const { return !get(attribute).empty(); }

std::string_view Element::get(std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (key == attribute) return value;
  }
  return {};
}

bool Element::is_true(std::string_view attribute) const { return is_truth(get(attribute)); }

double Element::number(std::string_view attribute, std::optional<double> fallback) const {
  const std::string_view typed = get(attribute);
  if (typed.empty() && fallback) return *fallback;
  if (typed.empty()) throw Error(fmt::format("its {} is missing", attribute));
  const std::optional<double> value = parse_number(typed);
  if (!value) throw Error(fmt::format("its {} {} is not a number", attribute, in_quotes(typed)));
  if (std::abs(*value) > largest_number) {
    throw Error(fmt::format("its {} {} is past any limit", attribute, in_quotes(typed)));
  }
  return *value;
}

std::int64_t Element::integer(std::string_view attribute, std::optional<double> fallback) const {
  const double value = number(attribute, fallback);
  if (value != std::floor(value)) {
    throw Error(fmt::format("its {} {} is not a whole number", attribute, value));
  }
  return std::int64_t(value);
}

std::string Element::class_word() const {
  const std::string_view typed = trimmed(get("class"));
  return keyword((typed.empty() ? trimmed(get("type")) : typed).substr(0, longest_value));
}

Properties Element::properties(std::string_view child_name) const {
  Properties found;
  for (const Element& property : children) {
    if (property.name != child_name) continue;
    // A file of object types has "default", and a project has "propertyType".
    std::string_view value = property.get(property.has("default") ? "default" : "value");
    if (value.empty()) value = property.text;
    const std::string_view type =
        property.get(property.has("propertyType") ? "propertyType" : "propertytype");
    found[keyword(property.get("name"))] = {std::string(trimmed(value).substr(0, longest_value)),
                                            property.get("type") == "object",
                                            keyword(type.substr(0, longest_value))};
  }
  return found;
}

void ParseBudget::spend(std::size_t depth) {
  if (depth > max_depth) fail_too_deep();
  if (--entries_ < 0) {
    throw Error(fmt::format("it is past the limit of {} elements and attributes", max_entries));
  }
}

void fail_too_deep() {
  throw Error(fmt::format("groups are nested past the limit of {} deep", max_group_depth));
}

void fail_syntax(std::string_view format, std::string_view text, std::size_t offset,
                 std::string_view cause) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
  const bool at_end = trimmed(text.substr(before.size())).size() <= 1 ||
                      !trimmed(text).ends_with(format == "XML" ? '>' : '}');
  throw Error(fmt::format("line {}, column {}: malformed {}{}: {}",
                          std::ranges::count(before, '\n') + 1, column, format,
                          at_end ? " (the file may be truncated)" : "", clean_text(cause, 160)));
}

std::uint32_t parse_tile_id(std::string_view text) {
  std::uint32_t id = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), id);
  if (fault == std::errc{} && end == text.data() + text.size()) return id;
  const double value = parse_number(text).value_or(-1);
  if (value < 0 || value > UINT32_MAX || value != std::floor(value)) {
    throw Error(fmt::format("{} is not a tile id", in_quotes(text)));
  }
  return std::uint32_t(value);
}

bool is_truth(std::string_view text) {
  const std::string word = keyword(text);
  return word == "1" || word == "true";
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  return '"' + clean_text(text.substr(0, 2 * longest), longest) +
         (text.size() > longest ? "...\"" : "\"");
}

}  // namespace rb::tiled
