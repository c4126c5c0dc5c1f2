#include "engine/platform/emoji.h"

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

#include "engine/platform/fonts.h"

namespace rb::platform {
namespace {

TEST(Emoji, EachGetsAGlyphOfItsOwnInEverySizeOfText) {
  Fonts fonts;
  const std::array texts{fonts.drawable("\U0001F600"), fonts.drawable("\U0001F431")};
  ASSERT_TRUE(fonts.lacks_characters());
  ImFontAtlas atlas;
  fonts.build(atlas, 1);
  EXPECT_FALSE(fonts.lacks_characters());
  EXPECT_NE(texts[0], texts[1]);
  for (const std::string& text : texts) {
    unsigned character = 0;
    ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    for (const float pixels : {13.0F, 18.0F, 26.0F}) {
      const ImFontGlyph* glyph =
          fonts.get(Face::strong, pixels)->FindGlyphNoFallback(ImWchar(character));
      ASSERT_NE(glyph, nullptr);
      const auto row = std::ptrdiff_t((glyph->V0 + glyph->V1) / 2 * float(atlas.TexHeight));
      const unsigned char* middle =
          atlas.TexPixelsAlpha8 + row * atlas.TexWidth + int(glyph->U0 * float(atlas.TexWidth));
      EXPECT_GT(*std::max_element(middle, middle + int(glyph->X1 - glyph->X0)), 100);
    }
  }
}

TEST(Emoji, JoinersAndSkinTonesAreLeftOutAndAFlagIsSpelled) {
  Emoji emoji;
  EXPECT_EQ(emoji.substitute("\U0001F44D\U0001F3FD"), emoji.substitute("\U0001F44D"));
  EXPECT_EQ(emoji.substitute("Zo\u00EB \u2764\uFE0F\u200D"), "Zo\u00EB \u2764");
  EXPECT_EQ(emoji.substitute("\U0001F1F3\U0001F1F4"), "NO");
  EXPECT_EQ(emoji.substitute("cut \xF0\x9F"), "cut \xF0\x9F");
}

TEST(Emoji, AFloodOfDifferentOnesStopsAtTheLimit) {
  Emoji emoji;
  std::string last;
  for (int i = 0; i < 640; ++i)
    last = emoji.substitute(std::string{'\xF0', '\x9F', char(0x90 + i / 64), char(0x80 + i % 64)});
  EXPECT_EQ(emoji.unresolved().size(), Emoji::max_characters);
  EXPECT_EQ(last, "\uFFFD");
}

}  // namespace
}  // namespace rb::platform
