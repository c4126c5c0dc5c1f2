#include "engine/platform/emoji.h"

#include <imgui.h>
#include <stb_truetype.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace rb::platform {
namespace {

constexpr char16_t replacement_character = 0xFFFD;

/// The zero-width joiner, variation selectors, the keycap, skin tones and tags.
bool only_modifies(char32_t character) {
  return character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F) ||
         character == 0x20E3 || (character >= 0x1F3FB && character <= 0x1F3FF) ||
         (character >= 0xE0000 && character <= 0xE01EF);
}

}  // namespace

std::string Emoji::substitute(std::string_view text) {
  if (!utf8::is_valid(text.begin(), text.end())) return std::string(text);
  std::string result;
  for (auto at = text.begin(); at != text.end();) {
    char32_t character = utf8::unchecked::next(at);
    if (only_modifies(character)) continue;
    // A flag is two regional indicators, which spell its country's code.
    if (character >= 0x1F1E6 && character <= 0x1F1FF) character = character - 0x1F1E6 + 'A';
    if (character > 0xFFFF) {
      if (characters_.size() < max_characters)
        characters_.try_emplace(character,
                                Character{char16_t(first_stand_in + characters_.size())});
      const auto found = characters_.find(character);
      character = found != characters_.end() ? found->second.stand_in : replacement_character;
    }
    utf8::unchecked::append(character, std::back_inserter(result));
  }
  return result;
}

std::vector<char32_t> Emoji::unresolved() const {
  std::vector<char32_t> waiting;
  for (const auto& [character, known] : characters_) {
    if (!known.resolved) waiting.push_back(character);
  }
  return waiting;
}

void Emoji::resolve(char32_t character, const std::string* file, int index) {
  Character& known = characters_.at(character);
  known = {known.stand_in, true, file, index};
}

void Emoji::reserve(ImFontAtlas& atlas, ImFont* font, float pixels) {
  constexpr float baseline = 0.8F;
  for (const auto& [character, known] : characters_) {
    if (known.file == nullptr) continue;
    const auto* bytes = reinterpret_cast<const unsigned char*>(known.file->data());
    stbtt_fontinfo info;
    if (stbtt_InitFont(&info, bytes, stbtt_GetFontOffsetForIndex(bytes, known.index)) == 0)
      continue;
    const float scale = stbtt_ScaleForMappingEmToPixels(&info, pixels);
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* coverage =
        stbtt_GetCodepointBitmap(&info, scale, scale, int(character), &width, &height, &left, &top);
    if (coverage == nullptr) continue;
    const int rectangle =
        atlas.AddCustomRectFontGlyph(font, known.stand_in, width, height, float(width + 2),
                                     {1, std::round(pixels * baseline) + float(top)});
    bitmaps_.push_back({rectangle, {coverage, coverage + std::ptrdiff_t{width} * height}});
    stbtt_FreeBitmap(coverage, nullptr);
  }
}

void Emoji::paint(ImFontAtlas& atlas) {
  for (const Bitmap& bitmap : bitmaps_) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(bitmap.rectangle);
    if (!place.IsPacked()) continue;
    for (std::ptrdiff_t row = 0; row < place.Height; ++row) {
      // The outlines of emoji are thinner than a pixel at these sizes, so they are strengthened.
      const auto* from = bitmap.coverage.data() + row * place.Width;
      std::transform(
          from, from + place.Width,
          atlas.TexPixelsAlpha8 + (place.Y + row) * atlas.TexWidth + place.X,
          [](int coverage) { return static_cast<unsigned char>(std::min(coverage * 3 / 2, 255)); });
    }
  }
  bitmaps_.clear();
}

}  // namespace rb::platform
