// Finds font files. Linux asks Fontconfig; the builds for Windows and browsers carry their own.
#pragma once

#include <vector>

#include "engine/core/files.h"

namespace rb::platform {

/// `fallback` is for characters that the three faces lack.
enum class Face { text, strong, display, fallback };

struct FontPlace {
  Path file;
  int index = 0;  ///< Which font of the file, when it is a collection.
};

/// The fonts to try for a character, best first. Some may not exist.
std::vector<FontPlace> find_fonts(Face face, char32_t character);
/// False while a page is still downloading the fallback fonts.
bool fallback_fonts_ready();

/// Those in the shipped folder's fonts/.
std::vector<FontPlace> bundled_fonts(Face face);

}  // namespace rb::platform
