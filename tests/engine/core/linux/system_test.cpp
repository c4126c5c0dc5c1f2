// What can only be set up, or only holds, on Linux.
#include "engine/core/system.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "engine/core/folders.h"
#include "engine/core/stored_files.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::refusal;
using testing::HasSubstr;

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

TEST(Folders, FollowTheXdgVariablesUnlessTheyAreRelative) {
  setenv("HOME", "/home/player", 1);
  setenv("XDG_CONFIG_HOME", "/elsewhere", 1);
  setenv("XDG_DATA_HOME", "relative", 1);
  unsetenv("XDG_CACHE_HOME");
  EXPECT_EQ(config_folder(), "/elsewhere/ropeburn");
  EXPECT_EQ(data_folder(), "/home/player/.local/share/ropeburn");
  EXPECT_EQ(cache_folder(), "/home/player/.cache/ropeburn");
}

TEST(StoredFiles, ALineThatDoesNotFitLeavesNoHalfOfItself) {
  const test::ScratchFolder folder;
  const Path file = folder.write("lines", "unended");
  append_lines(file, "one\n");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{16, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string refusal = test::refusal([&] { append_lines(file, "a much longer line\n"); });
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(refusal, HasSubstr("lines: cannot write"));
  EXPECT_EQ(read_file(file, 100), "unended\none\n");
}

TEST(ThreadPriority, IsLoweredForTheCallingThreadAlone) {
  const auto niceness = [] { return getpriority(PRIO_PROCESS, id_t(gettid())); };
  const int before = niceness();
  std::thread([&] {
    lower_thread_priority();
    EXPECT_EQ(niceness(), std::min(before + 10, 19));
  }).join();
  EXPECT_EQ(niceness(), before);
}

}  // namespace
}  // namespace rb
