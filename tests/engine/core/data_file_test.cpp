#include "engine/core/data_file.h"

#include <gmock/gmock.h>

#include <array>

#include "engine/core/data_writer.h"
#include "engine/core/random.h"
#include "engine/core/toml_limits.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::refusal;
using testing::HasSubstr;

DataValue toml(std::string_view content) { return DataValue::parse(content, "f.toml"); }

std::string toml_refusal(std::string_view content) {
  return refusal([&] { toml(content); });
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

/// Each way to put a value `depth` levels deep, on the file's second line or later.
std::vector<std::string> nestings(int depth) {
  const int more = depth - 1;
  const int half = depth / 2;
  return {"\n" + repeated("a.", more) + "a = 1.5",
          "\n" + repeated("\"a\" . ", more) + "'a' = 1",
          "\n[" + repeated("a.", more) + "a]\r\n\r\n",
          "\n[[" + repeated("a.", more) + "a]]",
          "\na = " + repeated("[", more) + "1.5, 2.5" + repeated("]", more),
          "\na = " + repeated("{ x = 1.5, a = ", more) + "1" + repeated("}", more),
          "\na = { " + repeated("a.", more - 1) + "a = 1 }",
          "\n[" + repeated("a.", half - 1) + "a]\n" + repeated("b.", depth - half - 1) + "b = 1",
          "x = '''\"'''''\n" + repeated("a.", more) + "a = 1",
          "x = [\"\\\\\", '\\'] # \"\n" + repeated("a.", more) + "a = 1"};
}

TEST(TomlLimits, EveryKindOfNestingIsReadUpToTheLimitAndRefusedPastIt) {
  for (const std::string& text : nestings(max_toml_depth)) {
    EXPECT_EQ(toml_refusal(text), "accepted") << text;
  }
  for (const int depth : {max_toml_depth + 1, 40'000}) {
    for (const std::string& text : nestings(depth)) {
      EXPECT_THAT(toml_refusal(text), testing::ContainsRegex("^f.toml:.: .*limit of 32 levels"))
          << text.substr(0, 200);
    }
  }
}

TEST(TomlLimits, DotsAndBracketsInTextCommentsAndLongListsAreNotNesting) {
  const std::string noise = repeated("a.[{é", 100);
  for (const std::string& text :
       {"# " + noise, "a = \"\\\"" + noise + "\"", "a = '" + noise + "'", "'" + noise + "' = 1",
        "a = \"\"\"\n\"\"" + noise + "\n\"\"\"", "a = '''\n'" + noise + "'''",
        "a = [" + repeated("[0.5, 1.5],\n", 100) + "]", "a = [" + repeated("{b.c = 1},", 100) + "]",
        repeated("[[a.b]]\nc.d = 1\n", 100)}) {
    EXPECT_EQ(toml_refusal(text), "accepted") << text.substr(0, 40);
  }
}

TEST(TomlLimits, WhatAWordProcessorPutsInIsNamed) {
  EXPECT_THAT(toml_refusal("\nname = “Ours”"), HasSubstr("f.toml:2: curly quotes"));
  EXPECT_THAT(toml_refusal("fill\u00A0= 3"), HasSubstr("f.toml:1: there is a no-break space"));
  EXPECT_THAT(toml_refusal("имя = 3"), HasSubstr("must be in quotes"));
  EXPECT_THAT(toml_refusal("\xFF\xFEz"), HasSubstr("f.toml: the text is marked as UTF-16"));
}

TEST(DataFile, ValuesAreReadAsTheirKindEvenInQuotes) {
  for (const char* text :
       {"n = 3\nx = 0.5\nb = true\nc = '#80c0ff'", "n = ' 3'\nx = '0.5'\nb = 'True'\nc = '80C0FF'",
        "n = 3.0\nx = 5e-1\nb = true\nc = ' #80C0FF '"}) {
    const DataValue top = toml(text);
    EXPECT_EQ(top.at("n").whole(0, 9), 3);
    EXPECT_EQ(top.at("x").number(0, 1), 0.5F);
    EXPECT_TRUE(top.at("b").truth());
    EXPECT_EQ(top.at("c").colour(), 0x80C0FF);
  }
}

TEST(DataFile, AValueOfTheWrongKindOrSizeIsRefusedWithItsLine) {
  const auto fault = [](const std::string& value, const auto& read) {
    return refusal([&] { read(toml("\nk = " + value).at("k")); });
  };
  for (const char* value : {"10", "1.5", "true", "'x'", "nan", "inf", "1e300", "[1]"}) {
    EXPECT_EQ(fault(value, [](const DataValue& k) { k.whole(0, 9); }),
              "f.toml:2: 'k' must be a whole number from 0 to 9");
  }
  for (const char* value : {"2", "nan", "false", "'0,5'"}) {
    EXPECT_EQ(fault(value, [](const DataValue& k) { k.number(0, 1); }),
              "f.toml:2: 'k' must be a number from 0 to 1");
  }
  EXPECT_THAT(fault("1", [](const DataValue& k) { k.truth(); }), HasSubstr("true or false"));
  EXPECT_THAT(fault("'#fff'", [](const DataValue& k) { k.colour(); }), HasSubstr("a colour"));
  EXPECT_THAT(fault("1", [](const DataValue& k) { k.text(9); }), HasSubstr("text in quotes"));
  EXPECT_THAT(fault("' '", [](const DataValue& k) { k.text(9); }), HasSubstr("1 to 9 bytes"));
  EXPECT_THAT(fault("1", [](const DataValue& k) { k.list(); }), HasSubstr("a list"));
  EXPECT_THAT(fault("1", [](const DataValue& k) { k.allow_only({}); }), HasSubstr("a table"));
  EXPECT_THAT(fault("{}", [](const DataValue& k) { k.at("j"); }), HasSubstr("'j' is missing"));
}

TEST(DataFile, AMistypedWordOrKeyGetsASuggestion) {
  constexpr std::array<std::string_view, 2> words{"chase", "snipe"};
  const DataValue top = toml("chase = ' SNIPE'\nsnip = 'chaes'\nchose = 1");
  EXPECT_EQ(top.at("chase").choice(words), 1);
  EXPECT_THAT(refusal([&] { top.at("snip").choice(words); }), HasSubstr("did you mean 'chase'?"));
  EXPECT_THAT(top.unknown_keys(words),
              testing::ElementsAre("f.toml:3: unknown key 'chose'; did you mean 'chase'?",
                                   "f.toml:2: unknown key 'snip'; did you mean 'snipe'?"));
}

TEST(DataFile, ANewerFormatOrAnOversizedFileIsRefused) {
  const test::ScratchFolder folder;
  EXPECT_THAT(refusal([&] { DataValue::read(folder.write("a.toml", "format = 2")); }),
              HasSubstr("a.toml:1: this version reads only 'format = 1'"));
  const Path large = folder.write("b.toml", std::string(max_toml_bytes + 1, '\n'));
  EXPECT_THAT(refusal([&] { DataValue::read(large); }), HasSubstr("larger than the limit"));
}

TEST(DataWriter, KeepsTheOrderGivenAndSpellsValuesAsAPersonWould) {
  DataWriter writer;
  writer.whole("format", 1);
  writer.comment("One\nTwo");
  writer.number("share", 0.1F);
  writer.table("b");
  writer.truth("on", true);
  writer.points("a.curve", std::array{Vec2{0, 0.3F}, Vec2{1, 1}});
  writer.table_in_list("a");
  writer.texts("names", std::array<std::string, 2>{"Zoë", "x"});
  EXPECT_EQ(writer.content(), R"(format = 1

# One
# Two
share = 0.1

[b]
on = true
a.curve = [ [ 0.0, 0.3 ], [ 1.0, 1.0 ] ]

[[a]]
names = [ "Zoë", "x" ]
)");
}

TEST(DataWriter, AnyTextAndAnyFloatReadBackTheSame) {
  for (const char* text : {"", "\"'\\", "'''", "a\" # b = [", "Ёж 😀 ¡", "\\u0041"}) {
    DataWriter writer;
    writer.text("k", text);
    EXPECT_EQ(toml(writer.content()).at("k").exact_text(), text);
  }
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const float value = i % 2 == 0 ? random.unit() : float(i) / 1000;
    DataWriter writer;
    writer.number("k", value);
    writer.points("p", std::array{Vec2{0.5F, value}});
    const DataValue top = toml(writer.content());
    EXPECT_EQ(top.at("k").number(0, 1), value);
    EXPECT_EQ(top.at("p").list().at(0).list().at(1).number(0, 1), value);
  }
}

TEST(DataWriter, NeverReplacesAFileWithOneTooLongToRead) {
  const test::ScratchFolder folder;
  const Path file = folder.write("f.toml", "k = 1");
  DataWriter writer;
  writer.comment(std::string(max_toml_bytes, 'x'));
  EXPECT_THAT(refusal([&] { writer.save(file); }), HasSubstr("f.toml: it would be larger"));
  EXPECT_EQ(DataValue::read(file).at("k").whole(0, 9), 1);
}

}  // namespace
}  // namespace rb
