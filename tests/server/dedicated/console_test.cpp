#include "server/dedicated/console.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <array>

namespace rb {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Console, GivesWholeLinesWithoutWaitingAndTheLastOneAtTheEndOfInput) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  server::Console console(ends[0]);
  const auto type = [&](const std::string& text) {
    EXPECT_EQ(write(ends[1], text.data(), text.size()), std::ssize(text));
    return console.read_lines();
  };
  EXPECT_THAT(console.read_lines(), IsEmpty());
  EXPECT_THAT(type("sta"), IsEmpty());
  EXPECT_THAT(type("tus\n \r\nbans\n"), ElementsAre("status", "bans"));
  EXPECT_THAT(type(std::string(4000, 'x')), IsEmpty());
  EXPECT_THAT(type(std::string(4000, 'x') + "\nnext"), ElementsAre(std::string(4096, 'x')));
  close(ends[1]);
  EXPECT_THAT(console.read_lines(), ElementsAre("next"));
  EXPECT_EQ(console.descriptor(), -1);
  close(ends[0]);
}

}  // namespace
}  // namespace rb
