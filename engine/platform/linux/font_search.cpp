#include "engine/platform/font_search.h"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace rb::platform {
namespace {

const char* pattern_of(Face face) {
  switch (face) {
    case Face::text:
      return "Play,DejaVu Sans,sans-serif:scalable=true";
    case Face::strong:
      return "Play,DejaVu Sans,sans-serif:bold:scalable=true";
    case Face::display:
      return "League Spartan,Play,DejaVu Sans,sans-serif:bold:scalable=true";
    case Face::fallback:
      break;
  }
  // Fonts of coloured emoji hold pictures and no outlines, so they cannot be used.
  return "DejaVu Sans,Symbola,sans-serif:scalable=true:color=false";
}

}  // namespace

std::vector<FontPlace> find_fonts(Face face, char32_t character) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(pattern_of(face))),
                       FcPatternDestroy);
  if (!wanted) return {};
  FcCharSet* characters = FcCharSetCreate();
  FcCharSetAddChar(characters, character);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters);
  FcCharSetDestroy(characters);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result{};
  const Pattern match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
  FcChar8* name = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &name) != FcResultMatch) return {};
  FontPlace place{reinterpret_cast<const char*>(name)};
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &place.index);
  place.index &= 0xFFFF;  // The upper half names an instance of a variable font.
  return {place};
}

bool fallback_fonts_ready() { return true; }

}  // namespace rb::platform
