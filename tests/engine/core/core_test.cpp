#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>

#include "engine/core/bits.h"
#include "engine/core/compress.h"
#include "engine/core/files.h"
#include "engine/core/folders.h"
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

TEST(Files, AWriteThroughALinkChangesTheFileThatItNames) {
  const test::ScratchFolder folder;
  const Path file = folder.write("real", "before");
  create_symlink(file, folder.path() / "link");
  write_file(folder.path() / "link", "after");
  EXPECT_EQ(read_file(file, 9), "after");
  EXPECT_THAT(refusal([&] { write_file(file / "inside", ""); }),
              HasSubstr("cannot make its folder"));
}

TEST(Files, ThatAreKeptAsideNeverReplaceEachOther) {
  const test::ScratchFolder folder;
  EXPECT_EQ(keep_aside(folder.write("f", "1")), "it is kept as f.damaged");
  EXPECT_EQ(keep_aside(folder.write("f", "2")), "it is kept as f.damaged-2");
  EXPECT_EQ(read_file(folder.path() / "f.damaged", 9), "1");
  EXPECT_EQ(keep_aside(folder.path()), "it cannot be moved aside");
}

TEST(Folders, FollowTheXdgVariablesUnlessTheyAreRelative) {
  setenv("HOME", "/home/player", 1);
  setenv("XDG_CONFIG_HOME", "/elsewhere", 1);
  setenv("XDG_DATA_HOME", "relative", 1);
  unsetenv("XDG_CACHE_HOME");
  EXPECT_EQ(config_folder(), "/elsewhere/ropeburn");
  EXPECT_EQ(data_folder(), "/home/player/.local/share/ropeburn");
  EXPECT_EQ(cache_folder(), "/home/player/.cache/ropeburn");
}

TEST(RateLimit, AllowsABurstAndThenItsRate) {
  RateLimit limit(2, 3);
  int allowed = 0;
  for (int i = 0; i <= 1000; ++i) allowed += int(limit.allows(i / 99.0));
  EXPECT_EQ(allowed, 3 + 20);
}

}  // namespace
}  // namespace rb
