#include "engine/platform/font_search.h"

#include <emscripten/emscripten.h>

namespace rb::platform {

std::vector<FontPlace> find_fonts(Face face, char32_t /*character*/) { return bundled_fonts(face); }
bool fallback_fonts_ready() {
  return EM_ASM_INT({ return Module.page.fontsReady; }) != 0;
}

}  // namespace rb::platform
