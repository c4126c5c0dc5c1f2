#include "engine/platform/fonts.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace rb::platform {
namespace {

constexpr std::size_t max_font_bytes = std::size_t{64} << 20;
/// Limits the size of the atlas, however many scripts other players type in.
constexpr std::size_t max_ranges = 600;
/// From this code point on, scripts are so large that glyphs are added one at a time.
constexpr char32_t first_ideograph = 0x2E80;
constexpr char32_t block_size = 128;

constexpr std::array<ImWchar, 7> latin{0x20, 0xFF, 0x2013, 0x2026, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> capitals{0x20, 0x5A, 0};

struct Size {
  Face face;
  float pixels;
  bool any_script;
  const ImWchar* ranges = latin.data();
};

/// The first is ImGui's default; otherwise ascending within a face.
constexpr std::array sizes{
    Size{Face::text, 18, true},     Size{Face::text, 15, true},
    Size{Face::strong, 13, true},   Size{Face::strong, 15, true},
    Size{Face::strong, 18, true},   Size{Face::strong, 26, true},
    Size{Face::display, 20, false}, Size{Face::display, 28, false},
    Size{Face::display, 44, false}, Size{Face::display, 96, false, capitals.data()},
};

/// ImGui asserts on a font that stb_truetype cannot read.
bool readable(const std::string& content, int index) {
  constexpr std::size_t header_bytes = 16;
  if (content.size() < header_bytes) return false;
  const auto* bytes = reinterpret_cast<const unsigned char*>(content.data());
  const int offset = stbtt_GetFontOffsetForIndex(bytes, index);
  stbtt_fontinfo info;
  return offset >= 0 && stbtt_InitFont(&info, bytes, offset) != 0;
}

bool has_glyph(const std::string& content, int index, char32_t character) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(content.data());
  stbtt_fontinfo info;
  stbtt_InitFont(&info, bytes, stbtt_GetFontOffsetForIndex(bytes, index));
  return stbtt_FindGlyphIndex(&info, int(character)) != 0;
}

char32_t range_start(char32_t character) {
  return character < first_ideograph ? character / block_size * block_size : character;
}

}  // namespace

Fonts::Fonts() {
  for (const Face face : {Face::text, Face::strong, Face::display}) {
    faces_[face] = find(face, 'A');
  }
}

Fonts::File* Fonts::find(Face face, char32_t character) {
  File* first = nullptr;
  for (const FontPlace& place : find_fonts(face, character)) {
    File* file = load(place);
    if (file != nullptr && has_glyph(file->content, file->index, character)) return file;
    if (first == nullptr) first = file;
  }
  return first;
}

Fonts::File* Fonts::load(const FontPlace& place) {
  const std::string path = place.file.string();
  if (const auto known = files_.find(path); known != files_.end()) return &known->second;
  File file{.index = place.index};
  try {
    file.content = read_file(path, max_font_bytes);
  } catch (const Error&) {
    return nullptr;
  }
  if (!readable(file.content, file.index)) return nullptr;
  return &(files_[path] = std::move(file));
}

ImFont* Fonts::get(Face face, float pixels) const {
  // Shrinking a glyph a little looks better than enlarging it.
  const auto misfit = [&](const Raster& raster) {
    const float spare = raster.font->FontSize - pixels;
    return raster.face != face ? 1e9F : spare >= -0.5F ? std::abs(spare) : 1e3F - spare;
  };
  return std::ranges::min(rasters_, {}, misfit).font;
}

void Fonts::need(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    if (static_cast<unsigned char>(*at) < 0x80) {
      ++at;
      continue;
    }
    unsigned character = 0;
    at += std::max(1, ImTextCharFromUtf8(&character, at, end));
    const bool built_in = character <= latin[1] || character == latin[4] ||
                          (character >= latin[2] && character <= latin[3]);
    if (built_in || Emoji::is_stand_in(character) || character > 0xFFFF ||
        requested_.size() >= max_ranges)
      continue;
    if (requested_.insert(range_start(character)).second) missing_.push_back(character);
  }
}

std::string Fonts::drawable(std::string_view text) {
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  if (ascii) return std::string(text);
  std::string result = emoji_.substitute(text);
  need(result);
  return result;
}

void Fonts::find_missing_glyphs() {
  for (const char32_t character : emoji_.unresolved()) {
    const File* file = find(Face::fallback, character);
    emoji_.resolve(character, file != nullptr ? &file->content : nullptr,
                   file != nullptr ? file->index : 0);
  }
  for (const char32_t character : missing_) {
    const char32_t first = range_start(character);
    const char32_t last = character < first_ideograph ? first + block_size - 1 : first;
    // The second font fills the gaps in the first one's block.
    for (File* file : {find(Face::text, character), find(Face::fallback, character)}) {
      if (file == nullptr) continue;
      if (!file->extra.empty()) file->extra.pop_back();
      file->extra.insert(file->extra.end(), {ImWchar(first), ImWchar(last), 0});
    }
  }
  missing_.clear();
}

void Fonts::build(ImFontAtlas& atlas, float scale) {
  if (lacks_characters()) find_missing_glyphs();
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
  rasters_.clear();
  for (const Size& size : sizes) {
    ImFontConfig config;
    config.SizePixels = std::max(6.0F, std::round(size.pixels * scale));
    config.OversampleH = config.SizePixels < 24 ? 2 : 1;
    config.PixelSnapH = config.OversampleH == 1;
    const auto add = [&](File& file, const ImWchar* ranges) {
      config.FontDataOwnedByAtlas = false;
      config.FontNo = file.index;
      return atlas.AddFontFromMemoryTTF(file.content.data(), int(file.content.size()),
                                        config.SizePixels, &config, ranges);
    };
    File* own = faces_[size.face];
    rasters_.push_back({size.face, own ? add(*own, size.ranges) : atlas.AddFontDefault(&config)});
    if (!size.any_script) continue;
    emoji_.reserve(atlas, rasters_.back().font, config.SizePixels);
    // The first font to have a glyph supplies it.
    config.MergeMode = true;
    if (const File* text = faces_[Face::text]; own && text && !text->extra.empty()) {
      add(*own, text->extra.data());
    }
    for (auto& [path, file] : files_) {
      if (!file.extra.empty()) add(file, file.extra.data());
    }
  }
  atlas.Build();
  emoji_.paint(atlas);
}

}  // namespace rb::platform
