#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "engine/core/bits.h"
#include "engine/core/compress.h"
#include "engine/core/files.h"
#include "engine/core/rate_limit.h"
#include "engine/core/text.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::refusal;
using testing::HasSubstr;

TEST(Text, ControlCharactersAndBadBytesAreTakenOut) {
  EXPECT_EQ(clean_text("a\x1b[2J\tb\nc"), "a[2J b c");
  EXPECT_EQ(clean_text("x\xFFy"), "x\uFFFDy");
  EXPECT_EQ(clean_text("100% ##sure"), "100% ##sure");
}

TEST(Text, IsCutBetweenCodePoints) {
  EXPECT_EQ(clean_text("aéé", 4), "aé");
  EXPECT_EQ(clean_text("😀", 3), "");
}

TEST(Text, ByteOrderMarksAreUnderstood) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFhi"), "hi");
  EXPECT_EQ(decode_text(std::string_view("\xFF\xFEh\0i\0", 6)), "hi");
}

TEST(Text, OnlyAWholeFiniteNumberParses) {
  EXPECT_EQ(parse_number(" -1.5 "), -1.5);
  for (const char* text : {"", "1x", "nan", "inf", "1e999", "1,5"})
    EXPECT_FALSE(parse_number(text)) << text;
}

TEST(Bits, OneFunctionWritesAndReads) {
  const auto serialize = [](auto& stream, int& number, std::uint32_t& large, std::string& text) {
    stream.ranged(number, -5, 5);
    stream.sized(large, 2);
    stream.text(text, 8);
  };
  int number = -3;
  std::uint32_t large = UINT32_MAX;
  std::string text = "much too long";
  BitWriter out;
  serialize(out, number, large, text);
  number = 0, large = 0, text.clear();
  BitReader in(out.written());
  serialize(in, number, large, text);
  EXPECT_EQ(std::tuple(number, large, text), std::tuple(-3, UINT32_MAX, "much too"));
}

TEST(Bits, WhatIsOutOfRangeOrMissingIsRefused) {
  const Bytes bytes{0xFF};
  BitReader in(bytes);
  int number = 0;
  EXPECT_THAT(refusal([&] { in.ranged(number, 0, 4); }), HasSubstr("out of range"));
  EXPECT_THAT(refusal([&] { in.whole(number); }), HasSubstr("ends too soon"));
}

TEST(Compression, RefusesDamageAndWhatUnpacksPastTheLimit) {
  const Bytes plain(10'000, 7);
  Bytes packed = compress(plain);
  EXPECT_EQ(decompress(packed, plain.size()), plain);
  EXPECT_THROW(decompress(packed, plain.size() - 1), Error);
  packed.back() ^= 1;
  EXPECT_THROW(decompress(packed, plain.size()), Error);
}

TEST(Files, ThatAreMissingOrTooLongAreNamed) {
  const test::ScratchFolder folder;
  const Path file = folder.write("deep/five.txt", "12345");
  EXPECT_EQ(read_file(file, 5), "12345");
  EXPECT_THAT(refusal([&] { read_file(file, 4); }), HasSubstr("five.txt"));
  EXPECT_THAT(refusal([&] { read_file(folder.path() / "absent", 4); }), HasSubstr("absent"));
}

TEST(Files, AWriteThatRunsOutOfRoomLeavesWhatWasStored) {
  const test::ScratchFolder folder;
  const Path file = folder.write("kept", "before");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string message = refusal([&] { write_file(file, std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(message, HasSubstr("kept"));
  EXPECT_EQ(read_file(file, 1000), "before");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(RateLimit, AllowsABurstAndThenItsRate) {
  RateLimit limit(2, 3);
  int allowed = 0;
  for (int i = 0; i <= 1000; ++i) allowed += int(limit.allows(i / 99.0));
  EXPECT_EQ(allowed, 3 + 20);
}

}  // namespace
}  // namespace rb
