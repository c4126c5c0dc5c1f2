#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace rb {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t point) { return point >= 0xD800 && point <= 0xDFFF; }

/// Takes one code point off the front; an invalid sequence costs one byte.
char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < more) return replacement;
  char32_t point = lead & (0x3FU >> more);
  for (const char next : text.substr(0, more)) {
    if ((next & 0xC0) != 0x80) return replacement;
    point = point << 6 | char32_t(next & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  if (point < smallest[more] || point > 0x10FFFF || is_surrogate(point)) return replacement;
  text.remove_prefix(more);
  return point;
}

std::string to_utf8(char32_t point) {
  if (point < 0x80) return {char(point)};
  const int more = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  std::string bytes{char((0xFF80U >> more) | (point >> (6 * more)))};
  for (int i = more - 1; i >= 0; --i) bytes += char(0x80 | ((point >> (6 * i)) & 0x3F));
  return bytes;
}

bool is_control(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || point == 0x061C || point == 0x200B ||
         point == 0x200E || point == 0x200F || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF;
}

std::string from_utf16(std::string_view content, bool little_endian) {
  const auto unit = [&](std::size_t at) {
    const auto first = static_cast<unsigned char>(content[at]);
    const auto second = static_cast<unsigned char>(content[at + 1]);
    return little_endian ? char32_t(second << 8 | first) : char32_t(first << 8 | second);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < content.size(); at += 2) {
    char32_t point = unit(at);
    if ((point & 0xFC00) == 0xD800 && at + 3 < content.size() &&
        (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      point = 0x10000 + ((point & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    text += to_utf8(is_surrogate(point) ? replacement : point);
  }
  return text;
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
  std::string clean;
  while (!text.empty()) {
    char32_t point = take_code_point(text);
    if (point == '\t' || point == '\n') point = ' ';
    if (is_control(point)) continue;
    const std::string bytes = to_utf8(point);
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
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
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
