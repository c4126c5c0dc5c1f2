#include "server/host/player_names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace rb::server {
namespace {

/// For each letter of "server", the characters that look like it once case, accents and styles are
/// gone. They come from Latin, Greek, Cyrillic, Armenian, Cherokee and Lisu.
constexpr std::u32string_view like_s = U"s5$§ѕꜱʂƽȿտꚃꙅᏚᏕꓢ";
constexpr std::u32string_view like_e = U"e3€£еєэҽεϵᴇɛɇǝəꬲ℮∈ᎬꭼꓰΣσ";
constexpr std::u32string_view like_r = U"r®гґяʀɍɼɽɾᴦꭇꭈꭱᎡᏒꓣⲅ";
constexpr std::u32string_view like_v = U"vνѵᴠʋⱱ∨⋁טᏙꓦ";
constexpr std::array server_letters{like_s, like_e, like_r, like_v, like_e, like_r};
constexpr char32_t blank_braille = 0x2800;
constexpr char32_t null_notehead = 0x1D159;

/// In lower case and with no accents, styles or invisible characters: "Ｓé" gives "se".
std::u32string folded(std::string_view name) {
  const auto options = utf8proc_option_t(UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                                         UTF8PROC_IGNORE | UTF8PROC_STRIPMARK);
  // No character decomposes into more than 18.
  std::vector<utf8proc_int32_t> points(18 * name.size() + 1);
  const utf8proc_ssize_t count =
      utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                         points.data(), std::ssize(points), options);
  return {points.begin(),
          points.begin() + std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(points))};
}

bool is_letter(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(utf8proc_int32_t(point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_visible(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(utf8proc_int32_t(point));
  // What is unassigned here may be an emoji that is newer than the library.
  const bool new_emoji = point >= 0x1F000 && point < 0x20000;
  return (new_emoji || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO)) &&
         point != blank_braille && point != null_notehead;
}

/// Whether its letters spell the word, alone or before a colon or closing bracket as in a chat
/// line.
bool passes_for_server(const std::u32string& name) {
  std::size_t matched = 0;
  for (const char32_t point : name) {
    if (matched == server_letters.size()) {
      if (std::u32string_view(U":꞉∶ː˸])>").find(point) != std::u32string_view::npos) return true;
    } else if (server_letters[matched].find(point) != std::u32string_view::npos) {
      ++matched;
      continue;
    }
    if (is_letter(point)) return false;
  }
  return matched == server_letters.size();
}

}  // namespace

std::optional<std::string> why_name_refused(std::string_view name) {
  if (name.empty()) return "A name cannot be blank.";
  const std::u32string points = folded(name);
  if (std::ranges::none_of(points, is_visible)) return "A name cannot be blank.";
  if (passes_for_server(points)) return "That name would pass for the server.";
  return {};
}

}  // namespace rb::server
