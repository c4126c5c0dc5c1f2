#include "engine/core/command_line.h"

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/core/version.h"

namespace rb {
namespace {

using testing::HasSubstr;

/// A program with one subcommand, `go MAP [MORE...]`, and an option of each kind.
struct Flags : testing::Test {
  int run(std::vector<const char*> words) {
    CommandLine program("demo", "A demonstration.");
    CommandLine go = program.subcommand("go", "Goes.");
    go.arguments("MAP", maps, "");
    go.flag("--json", json, "");
    go.option("--name", name, "");
    go.option("--bot", bots, "");
    go.option("--seed", seed, "");
    go.option("--count", count, 1, 20, "");
    go.option("--share", share, 0, 1, "");
    go.action([&] {
      if (name == "faulty") throw Error("a\x1b fault");
      return go.given("--count") ? exit_negative : exit_done;
    });
    words.insert(words.begin(), "demo");
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int status = program.run(int(words.size()), words.data());
    output = testing::internal::GetCapturedStdout();
    errors = testing::internal::GetCapturedStderr();
    return status;
  }

  std::vector<std::string> maps;
  std::vector<std::string> bots;
  std::string name = "usual";
  bool json = false;
  std::uint64_t seed = 1;
  int count = 4;
  double share = 0;
  std::string output;
  std::string errors;
};

TEST_F(Flags, ThatAreGivenAreReadAndTheRestKeepTheirValues) {
  EXPECT_EQ(run({"go", "--bot", "a", "x", "y", "--bot=b", "--json", "--share", "0.25"}), exit_done);
  EXPECT_THAT(maps, testing::ElementsAre("x", "y"));
  EXPECT_THAT(bots, testing::ElementsAre("a", "b"));
  EXPECT_EQ(std::tuple(json, share, name, count), std::tuple(true, 0.25, "usual", 4));
}

TEST_F(Flags, TakeNumbersAsDecimalAndTheActionGivesTheStatus) {
  EXPECT_EQ(run({"go", "x", "--count", "010", "--seed", "18446744073709551615"}), exit_negative);
  EXPECT_EQ(count, 10);
  EXPECT_EQ(seed, UINT64_MAX);
}

TEST_F(Flags, WithABadNumberAreNamedWithTheirRange) {
  EXPECT_EQ(run({"go", "x", "--count", "21"}), exit_bad_input);
  EXPECT_EQ(errors, "demo: --count: '21' is not a whole number from 1 to 20\n");
  for (const char* flag : {"--seed=-1", "--count=1.5", "--share=nan"}) {
    EXPECT_EQ(run({"go", "x", flag}), exit_bad_input) << flag;
  }
}

TEST_F(Flags, ThatAreMisusedOrLeadToAnErrorGiveOneCleanLine) {
  EXPECT_EQ(run({}), exit_bad_input);
  EXPECT_THAT(errors, HasSubstr("subcommand is required (see demo --help)"));
  EXPECT_EQ(run({"go"}), exit_bad_input);
  EXPECT_THAT(errors, HasSubstr("MAP"));
  EXPECT_EQ(run({"go", "x", "--name", "faulty"}), exit_bad_input);
  EXPECT_EQ(errors, "demo: a fault\n");
}

TEST_F(Flags, IncludeHelpWithDefaultsAndTheVersion) {
  EXPECT_EQ(run({"go", "--help"}), exit_done);
  EXPECT_THAT(output, HasSubstr("usual"));
  EXPECT_EQ(run({"--version"}), exit_done);
  EXPECT_EQ(output, std::string("demo ") + version() + "\n");
}

}  // namespace
}  // namespace rb
