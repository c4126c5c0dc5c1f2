#include "engine/platform/font_search.h"

#include <cstdlib>

namespace rb::platform {

std::vector<FontPlace> find_fonts(Face face, char32_t /*character*/) {
  std::vector<FontPlace> places = bundled_fonts(face);
  const wchar_t* system = _wgetenv(L"SystemRoot");
  if (face != Face::fallback || system == nullptr) return places;
  // Chinese, Japanese and Korean, and the scripts of India and Thailand.
  for (const char* name : {"msyh.ttc", "YuGothM.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf"})
    places.push_back({Path(system) / "Fonts" / name});
  return places;
}

bool fallback_fonts_ready() { return true; }

}  // namespace rb::platform
