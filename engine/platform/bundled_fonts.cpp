#include "engine/core/folders.h"
#include "engine/platform/font_search.h"

namespace rb::platform {

// cmake/cross/bundle.cmake copies them there.
std::vector<FontPlace> bundled_fonts(Face face) {
  const Path folder = shipped_folder() / "fonts";
  switch (face) {
    case Face::text:
      return {{folder / "Play-Regular.ttf"}};
    case Face::strong:
      return {{folder / "Play-Bold.ttf"}};
    case Face::display:
      return {{folder / "LeagueSpartan-Bold.otf"}};
    case Face::fallback:
      break;
  }
  return {{folder / "DejaVuSans.ttf"}, {folder / "Symbola_hint.ttf"}};
}

}  // namespace rb::platform
