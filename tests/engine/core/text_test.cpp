#include "engine/core/text.h"

#include <gmock/gmock.h>

#include <array>

#include "engine/core/error.h"

namespace rb {
namespace {

using namespace std::string_view_literals;

TEST(Text, ControlCharactersAreTakenOut) {
  EXPECT_EQ(clean_text("a\x1b[2J\tb\nc"), "a[2J b c");
  EXPECT_EQ(clean_text("a\0\r\x7F\xC2\x85\xE2\x80\xAE\xE2\x80\xAC\uFEFFz"sv), "az");
  EXPECT_EQ(clean_text("100% ##sure 😀"), "100% ##sure 😀");
}

TEST(Text, EachInvalidSequenceBecomesOneReplacementCharacter) {
  // A stray byte, an overlong slash, a surrogate, a number past Unicode, and a cut sequence.
  for (const std::string bad :
       {"\xFF", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"}) {
    EXPECT_EQ(clean_text("x" + bad + "y"), "x\uFFFDy");
    EXPECT_EQ(clean_text("x" + bad), "x\uFFFD");
  }
}

TEST(Text, IsCutBetweenCodePoints) {
  EXPECT_EQ(clean_text("aéé", 4), "aé");
  EXPECT_EQ(clean_text("😀", 3), "");
}

TEST(Text, ByteOrderMarksAreUnderstood) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFhi"), "hi");
  EXPECT_EQ(decode_text("\xFF\xFEh\0\xE9\0\x3D\xD8\x00\xDE"sv), "hé😀");
  EXPECT_EQ(decode_text("\xFE\xFF\0h\0\xE9\xD8\x3D\xDE\x00"sv), "hé😀");
}

TEST(Text, DamagedUtf16IsRefused) {
  for (const std::string_view content :
       {"\xFF\xFEh\0i"sv, "\xFF\xFE\x3D\xD8"sv, "\xFF\xFE\x3D\xD8h\0"sv, "\xFF\xFE\x00\xDE"sv}) {
    EXPECT_THROW(decode_text(content), Error);
  }
}

TEST(Text, OnlyAWholeFiniteNumberParses) {
  EXPECT_EQ(parse_number(" -1.5 "), -1.5);
  EXPECT_EQ(parse_number("+2"), 2);
  for (const char* text : {"", "1x", "nan", "inf", "1e999", "1,5", "+-1"})
    EXPECT_FALSE(parse_number(text)) << text;
}

TEST(Text, KeywordsIgnoreCaseAndSurroundingSpace) {
  EXPECT_EQ(keyword("\u00A0 Big É\t\r\n"), "big É");
  EXPECT_THAT(split("a,,b,", ','), testing::ElementsAre("a", "", "b", ""));
}

TEST(Text, TheNearestWordIsTheOneFewestEditsAway) {
  constexpr std::array<std::string_view, 3> known{"kick", "ban", "unban"};
  EXPECT_EQ(nearest_word("UNBN", known), "unban");
  EXPECT_EQ(nearest_word("kcik", known), "kick");
  EXPECT_EQ(nearest_word("kick", {}), "");
}

}  // namespace
}  // namespace rb
