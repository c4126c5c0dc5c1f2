#include "engine/core/text.h"

#include <fast_float/fast_float.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "engine/core/error.h"

namespace rb {
namespace {

bool is_control(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || point == 0x061C || point == 0x200B ||
         point == 0x200E || point == 0x200F || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF;
}

std::string from_utf16(std::string_view content, bool little_endian) {
  constexpr const char* damaged = "the text is marked as UTF-16, but is damaged or cut short";
  if (content.size() % 2 != 0) throw Error(damaged);
  std::u16string units;
  for (std::size_t at = 0; at < content.size(); at += 2) {
    const auto first = static_cast<unsigned char>(content[at]);
    const auto second = static_cast<unsigned char>(content[at + 1]);
    units += char16_t(little_endian ? second << 8 | first : first << 8 | second);
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw Error(damaged);
  }
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replace = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replace, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string clean_text(std::string_view text, std::size_t max_bytes) {
  const std::string valid = utf8::replace_invalid(text);
  std::string clean;
  for (auto next = valid.begin(); next != valid.end();) {
    const auto first = next;
    const char32_t point = utf8::unchecked::next(next);
    const bool becomes_space = point == '\t' || point == '\n';
    if (is_control(point) && !becomes_space) continue;
    const std::string_view bytes = becomes_space ? " " : std::string_view(first, next);
    if (clean.size() + bytes.size() > max_bytes) break;
    clean += bytes;
  }
  return clean;
}

std::string decode_text(std::string_view content) {
  if (content.starts_with("\xFF\xFE")) return from_utf16(content.substr(2), true);
  if (content.starts_with("\xFE\xFF")) return from_utf16(content.substr(2), false);
  return std::string(content.substr(content.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\r", "\n", "\xC2\xA0"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string keyword(std::string_view text) {
  std::string word(trimmed(text));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = char(letter - 'A' + 'a');
  }
  return word;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  // The standard library of Emscripten has from_chars only for whole numbers.
  const auto [end, fault] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t longest_compared = 64;
  const std::string typed = keyword(word.substr(0, longest_compared));
  const auto nearest = std::ranges::min_element(
      known, {}, [&](std::string_view candidate) { return edit_distance(typed, candidate); });
  return nearest == known.end() ? std::string_view{} : *nearest;
}

}  // namespace rb
