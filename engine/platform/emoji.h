// Emoji and other characters above U+FFFF, which Debian's ImGui cannot hold.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

struct ImFont;
struct ImFontAtlas;

namespace rb::platform {

/// Gives each such character a stand-in from the private use area, and draws its glyph there.
class Emoji {
 public:
  /// After this many different ones, the rest are drawn as U+FFFD.
  static constexpr std::size_t max_characters = 256;
  static constexpr char16_t first_stand_in = 0xF700;

  static constexpr bool is_stand_in(char32_t character) {
    return character >= first_stand_in && character < first_stand_in + max_characters;
  }

  /// The text with stand-ins, and without the invisible characters that join and vary emoji.
  std::string substitute(std::string_view text);
  /// The characters that have a stand-in and no font yet.
  std::vector<char32_t> unresolved() const;
  /// `file` is the content of a font, and must outlive this. Null when no font could be found.
  void resolve(char32_t character, const std::string* file, int index);

  /// Before the atlas is built: makes room for every glyph in one of its fonts.
  void reserve(ImFontAtlas& atlas, ImFont* font, float pixels);
  /// After it is built: draws the glyphs into the room that was made.
  void paint(ImFontAtlas& atlas);

 private:
  struct Character {
    char16_t stand_in = 0;
    bool resolved = false;
    const std::string* file = nullptr;
    int index = 0;
  };
  struct Bitmap {
    int rectangle = 0;
    std::vector<unsigned char> coverage;
  };

  std::map<char32_t, Character> characters_;
  std::vector<Bitmap> bitmaps_;
};

}  // namespace rb::platform
