// The system's fonts, rasterised into ImGui's atlas for the screen's scale.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/emoji.h"
#include "engine/platform/font_search.h"

namespace rb::platform {

/// The atlas starts with Latin letters and gains other scripts as they turn up, from whichever
/// installed font has them.
class Fonts {
 public:
  /// Finds the faces, or the nearest that are installed. With no font at all, ImGui's own is used.
  Fonts();

  /// The rasterised size that draws best at `pixels` tall. Valid until the next `build`.
  ImFont* get(Face face, float pixels) const;
  /// Records the characters of `text` that the atlas lacks, for the next `build` to add.
  void need(std::string_view text);
  /// The text as ImGui can draw it, emoji included. It also does what `need` does.
  std::string drawable(std::string_view text);
  bool lacks_characters() const {
    return (!missing_.empty() || !emoji_.unresolved().empty()) && fallback_fonts_ready();
  }
  /// Fills the atlas afresh. At scale 1 the sizes suit a picture 720 pixels tall.
  void build(ImFontAtlas& atlas, float scale);

 private:
  struct File {
    std::string content;
    int index = 0;                      ///< Which font of the file, when it is a collection.
    std::vector<unsigned short> extra;  ///< Ranges beyond Latin taken from it, ending in 0.
  };
  struct Raster {
    Face face;
    ImFont* font;
  };

  File* find(Face face, char32_t character);
  File* load(const FontPlace& place);
  void find_missing_glyphs();

  std::map<std::string, File> files_;
  std::map<Face, File*> faces_;
  std::vector<Raster> rasters_;
  std::set<char32_t> requested_;  ///< The first character of each range asked for so far.
  std::vector<char32_t> missing_;
  Emoji emoji_;
};

}  // namespace rb::platform
