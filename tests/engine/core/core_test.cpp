#include <gmock/gmock.h>

#include "engine/core/bits.h"
#include "engine/core/compress.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/rate_limit.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::refusal;
using testing::HasSubstr;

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

TEST(Bits, RewindingTakesBackWhatWasWrittenSince) {
  BitWriter out;
  out.bits(0b101, 3);
  out.bits(0xFFFF, 16);
  out.rewind(3);
  out.bits(0, 2);
  EXPECT_EQ(out.written(), Bytes{0b101});
}

TEST(Bytes, AreLittleEndianAndReadBack) {
  ByteWriter out;
  out.put(std::uint16_t{0x0102}, true);
  out.put_text("hi");
  EXPECT_EQ(out.bytes(), (Bytes{2, 1, 1, 2, 0, 0, 0, 'h', 'i'}));
  ByteReader in(out.bytes());
  EXPECT_EQ(in.get<std::uint16_t>(), 0x0102);
  EXPECT_TRUE(in.get<bool>());
  EXPECT_EQ(in.get_text(), "hi");
  EXPECT_THAT(refusal([&] { in.get<char>(); }), HasSubstr("ends too early"));
}

TEST(Bytes, ACountPastItsLimitOrPastTheDataIsRefused) {
  const Bytes two{2, 0, 0, 0, 9, 9};
  EXPECT_EQ(ByteReader(two).get_count(2), 2);
  EXPECT_THAT(refusal([&] { ByteReader(two).get_count(1); }), HasSubstr("past the limit of 1"));
  EXPECT_THAT(refusal([&] { ByteReader(ByteSpan(two).first(5)).get_count(2); }),
              HasSubstr("ends too early"));
}

TEST(Hashes, AreXxh3SoThatStoredOnesStayValid) {
  EXPECT_EQ(hash_text(hash_bytes({})), "2d06800538d394c2");
  EXPECT_EQ(hash_text(1), "0000000000000001");
}

TEST(Compression, RefusesDamageAndWhatUnpacksPastTheLimit) {
  const Bytes plain(10'000, 7);
  Bytes packed = compress(plain);
  EXPECT_EQ(decompress(packed, plain.size()), plain);
  EXPECT_THROW(decompress(packed, plain.size() - 1), Error);
  EXPECT_THROW(decompress(plain, plain.size()), Error);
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

TEST(Files, ThatAreKeptAsideNeverReplaceEachOther) {
  const test::ScratchFolder folder;
  EXPECT_EQ(keep_aside(folder.write("f", "1")), "it is kept as f.damaged");
  EXPECT_EQ(keep_aside(folder.write("f", "2")), "it is kept as f.damaged-2");
  EXPECT_EQ(read_file(folder.path() / "f.damaged", 9), "1");
  EXPECT_EQ(keep_aside(folder.path()), "it cannot be moved aside");
}

TEST(RateLimit, AllowsABurstAndThenItsRate) {
  RateLimit limit(2, 3);
  int allowed = 0;
  for (int i = 0; i <= 1000; ++i) allowed += int(limit.allows(i / 99.0));
  EXPECT_EQ(allowed, 3 + 20);
}

}  // namespace
}  // namespace rb
