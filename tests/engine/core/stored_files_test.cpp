#include "engine/core/stored_files.h"

#include <gmock/gmock.h>

#include "engine/core/open_file.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using testing::HasSubstr;

TEST(StoredFiles, DraftsOfDeadWritersAreRemovedAndNothingElse) {
  const test::ScratchFolder folder;
  const Path dead = folder.write("a.toml.12.part", "x");
  const Path other = folder.write("b.toml.12.part", "x");
  const Path live = folder.write("c.toml.13.part", "x");
  const Path download = folder.write("film.mp4.part", "x");
  const OpenFile writer(live, OpenFile::Access::write);
  ASSERT_TRUE(writer.try_lock());
  write_file(folder.path() / "a.toml", "new");
  EXPECT_TRUE(!exists(dead) && exists(other));
  remove_abandoned_drafts(folder.path());
  EXPECT_TRUE(!exists(other) && exists(live) && exists(download));
}

TEST(StoredFiles, PruningRemovesWhatWasUsedLongestAgoAndKeepsTheNewest) {
  const test::ScratchFolder folder;
  std::vector<Path> files;
  for (const char* name : {"a.x", "b.x", "c.x", "d.y"}) {
    files.push_back(folder.write(name, std::string(5000, ' ')));
    last_write_time(files.back(),
                    last_write_time(files.back()) - std::chrono::hours(9 - files.size()));
  }
  mark_used(files[0]);
  prune_folder(folder.path(), 10'000, ".x");
  EXPECT_TRUE(exists(files[0]) && !exists(files[1]) && exists(files[2]));
  prune_folder(folder.path(), 1, ".x");
  EXPECT_TRUE(exists(files[0]) && !exists(files[2]) && exists(files[3]));
}

TEST(StoredFiles, APlaceThatCannotBeWrittenIsNamedAndCheckingLeavesNothing) {
  const test::ScratchFolder folder;
  check_writable_folder(folder.path() / "new/deeper");
  check_appendable_file(folder.path() / "results");
  EXPECT_TRUE(is_empty(folder.path()));
  const Path file = folder.write("file", "");
  EXPECT_THAT(test::refusal([&] { check_writable_folder(file / "data"); }),
              HasSubstr((file / "data").string() + ": cannot write"));
  for (const Path& results : {folder.path(), folder.path() / "absent/results"})
    EXPECT_THAT(test::refusal([&] { check_appendable_file(results); }), HasSubstr("cannot write"));
}

TEST(StoredFiles, InAFolderOfAnyScriptAreReplacedAppendedToAndKeptIfSecret) {
  const test::ScratchFolder folder;
  const Path file = folder.write("Папка 日本語 🙂/é.txt", "old");
  write_file(file, "one");
  append_lines(file, "two\n");
  append_lines(file, "three\n");
  create_secret_file(file, "a key that came too late");
  EXPECT_EQ(read_file(file, 100), "one\ntwo\nthree\n");
  EXPECT_THAT(std::vector<Path>(std::filesystem::directory_iterator(file.parent_path()), {}),
              testing::ElementsAre(file));
}

}  // namespace
}  // namespace rb
