#include "server/dedicated/log_output.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <array>

namespace rb {
namespace {

class LogPipe : public testing::Test {
 protected:
  LogPipe() { EXPECT_EQ(pipe(ends_.data()), 0); }
  ~LogPipe() override {
    for (const int end : ends_) close(end);
  }

  int descriptor() const { return ends_[1]; }
  std::string read_until(std::string_view ending) {
    std::string text;
    std::array<char, 65536> block{};
    while (!text.ends_with(ending))
      text.append(block.data(), read(ends_[0], block.data(), block.size()));
    return text;
  }

 private:
  std::array<int, 2> ends_{};
};

TEST_F(LogPipe, ThatIsNotReadMakesNobodyWaitAndLaterSaysHowManyLinesWereDropped) {
  const server::LogOutput output(descriptor(), false);
  const server::Log log = output.log();
  constexpr int lines = 1300;
  for (int i = 0; i < lines; ++i) log.info(std::string(1000, 'x'));
  const std::string text = read_until("nothing was reading it\n");
  EXPECT_THAT(text,
              testing::HasSubstr("warning: " + std::to_string(output.dropped_lines()) + " lines"));
  EXPECT_EQ(std::ranges::count(text, '\n') - 1 + output.dropped_lines(), lines);
}

TEST_F(LogPipe, InJsonHasAnObjectOnEachLineWhateverPlayersType) {
  const server::LogOutput output(descriptor(), true);
  output.log().event("chat", "a \"b\"\n\\", {{"name", "\x1b\xFF"}});
  EXPECT_THAT(
      read_until("\n"),
      testing::AllOf(
          testing::ContainsRegex(R"(^\{"time":"[-0-9]+T[0-9:]+Z",)"),
          testing::EndsWith(R"("level":"info","event":"chat","message":"a \"b\" \\","name":"�"})"
                            "\n")));
}

}  // namespace
}  // namespace rb
