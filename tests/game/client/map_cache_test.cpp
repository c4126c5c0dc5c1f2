#include "game/client/map_cache.h"

#include <gtest/gtest.h>

#include "tests/support/paths.h"

namespace rb::client {
namespace {

TEST(MapCache, GivesBackWhatWasStoredUnlessTheFileHasChanged) {
  const test::ScratchFolder cache;
  const Bytes map{1, 2, 3};
  const net::Token digest = net::digest(map);
  EXPECT_EQ(cached_map(cache.path(), digest), std::nullopt);
  cache_map(cache.path(), map);
  EXPECT_EQ(cached_map(cache.path(), digest), map);
  cache.write("maps/" + net::token_text(digest) + ".map", "\1\2");
  EXPECT_EQ(cached_map(cache.path(), digest), std::nullopt);
}

TEST(MapCache, ThatCannotBeWrittenOnlyForgets) {
  const test::ScratchFolder folder;
  const Path not_a_folder = folder.write("cache", "");
  const Bytes map{1, 2, 3};
  cache_map(not_a_folder, map);
  EXPECT_EQ(cached_map(not_a_folder, net::digest(map)), std::nullopt);
}

TEST(MapCache, MakesRoomByRemovingWhatWasUsedLongestAgo) {
  const test::ScratchFolder cache;
  const std::vector<Bytes> maps{Bytes(5000, 1), Bytes(5000, 2), Bytes(5000, 3)};
  for (const Bytes& map : {maps[0], maps[1]}) cache_map(cache.path(), map);
  for (const auto& file : std::filesystem::directory_iterator(cache.path() / "maps"))
    last_write_time(file, file.last_write_time() - std::chrono::hours(1));
  cached_map(cache.path(), net::digest(maps[0]));
  cache_map(cache.path(), maps[2], 12'000);
  EXPECT_EQ(cached_map(cache.path(), net::digest(maps[0])), maps[0]);
  EXPECT_EQ(cached_map(cache.path(), net::digest(maps[1])), std::nullopt);
}

}  // namespace
}  // namespace rb::client
