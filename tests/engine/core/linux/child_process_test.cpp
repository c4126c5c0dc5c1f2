#include "engine/core/child_process.h"

#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/process.h"

namespace rb {
namespace {

TEST(ChildProcess, WritingToOneThatDoesNotReadStopsWhenItsPipeIsFull) {
  ChildProcess child("sleep", {.arguments = {"600"}, .piped_input = true});
  const std::string text(std::size_t{16} << 20, 'x');
  EXPECT_LT(child.write_some(text).value(), text.size());
  EXPECT_EQ(child.write_some(text), 0);
  EXPECT_EQ(child.read_some(0), "");
  child.stop();
  EXPECT_EQ(child.write_some(text), std::nullopt);
}

TEST(ChildProcess, ASignalToOneWithItsOwnGroupReachesItsChildren) {
  ChildProcess child("/bin/sh",
                     {.arguments = {"-c", "sleep 600 & echo started; wait"}, .own_group = true});
  ASSERT_EQ(child.read_line(ChildProcess::Stream::output, test::patience_seconds), "started");
  child.signal(SIGKILL);
  // The output ends only when the sleep, which shares it, has gone too.
  EXPECT_TRUE(test::eventually([&] { return !child.read_some(0); }));
}

}  // namespace
}  // namespace rb
