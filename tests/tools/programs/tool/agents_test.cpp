// --agent, --trace and the tournament, as a user runs them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/text.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using testing::HasSubstr;

nlohmann::json report_of(const test::Outcome& outcome) {
  return nlohmann::json::parse(outcome.output);
}

test::Outcome run_tool(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  return test::run_program("ropeburn-tool", std::move(arguments));
}

TEST(Trace, HasARowForEachPlayerAfterEachTickAndAReplayGivesTheSame) {
  const test::ScratchFolder folder;
  const Path played = folder.path() / "played.csv";
  const Path replayed = folder.path() / "new folder/replayed.csv";
  const Path replay = folder.path() / "match.rbr";
  const auto match = report_of(run_tool({"match", "shrine", "--bots", "4", "--seconds", "15",
                                         "--trace", played, "--record", replay}));
  const std::string text = read_file(played, 1 << 24);
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  ASSERT_EQ(lines.size(), 1 + 4 * 900);
  EXPECT_TRUE(
      lines[0].starts_with("tick,seat,alive,x,y,vx,vy,grounded,hooked,aim,health,weapon,fired"));
  std::array<int, 4> shots{};
  for (int i = 0; i < 4 * 900; ++i) {
    const std::vector<std::string_view> cells = split(lines[i + 1], ',');
    ASSERT_EQ(cells[0], std::to_string(i / 4 + 1));
    ASSERT_EQ(cells[1], std::to_string(i % 4));
    shots[i % 4] += int(cells[12] == "1");
  }
  for (int seat = 0; seat < 4; ++seat) EXPECT_EQ(match["players"][seat]["shots"], shots[seat]);
  EXPECT_THAT(shots, testing::Contains(testing::Gt(0)));

  EXPECT_EQ(run_tool({"replay", replay, "--trace", replayed}).status, 0);
  EXPECT_TRUE(read_file(replayed, 1 << 24) == text);
  EXPECT_THAT(run_tool({"replay", replay, "--trace", replay}).errors, HasSubstr("file of its own"));
  EXPECT_EQ(run_tool({"replay", replay, "--verify"}).status, 0);
  const test::Outcome full = run_tool({"replay", replay, "--trace", "/dev/full"});
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.errors, HasSubstr("/dev/full: cannot write"));
}

TEST(Trace, AClientsReplayIsTracedFromItsSnapshots) {
  const test::ScratchFolder folder;
  const Path replay = test::source_folder() / "tests/fixtures/0.1/client.rbr";
  const auto report = report_of(run_tool({"replay", replay, "--trace", folder.path() / "old.csv"}));
  EXPECT_EQ(report["same_rules"], false);
  const std::string text = read_file(folder.path() / "old.csv", 1 << 26);
  std::set<std::string_view> ticks;
  for (const std::string_view line : split(trimmed(text), '\n')) ticks.insert(split(line, ',')[0]);
  EXPECT_EQ(report["ticks"], ticks.size() - 1);
  EXPECT_THAT(text, testing::AllOf(HasSubstr(",0\n"), HasSubstr(",1\n")));
}

TEST(Agents, TheExampleSitsAfterTheBotsLandsShotsAndPlaysTheSameMatchTwice) {
  const std::string example =
      "python3 '" + (test::source_folder() / "docs/example_agent.py").string() + "'";
  const auto play = [&] {
    return report_of(
        run_tool({"match", "ice", "--agent", example, "--bot", "chaser:1", "--seconds", "30"}));
  };
  const auto match = play();
  ASSERT_EQ(match["players"].size(), 2);
  EXPECT_EQ(match["players"][1]["personality"], "agent");
  EXPECT_GT(match["players"][1]["hits"], 0);
  EXPECT_EQ(play()["state_hash"], match["state_hash"]);
}

TEST(Agents, AFailedOneIsReportedAndTheMatchGoesOn) {
  const test::Outcome outcome =
      run_tool({"match", "ice", "--bots", "1", "--seconds", "1", "--agent", "echo hello world"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("answered 'hello world' on its line 1"));
  EXPECT_EQ(report_of(outcome)["ticks"], 60);
  EXPECT_TRUE(report_of(outcome)["players"][1].contains("unseated"));
}

TEST(Tournament, PlaysTheScriptsAsAgentsAndNamesTheCharacters) {
  const auto report =
      report_of(run_tool({"tournament", "--map", "shrine", "--seconds", "20", "--only", "scripts",
                          "--script", "stand", "--only", "characters"}));
  const auto& figures = report["figures"];
  EXPECT_EQ(figures[0]["name"], "Instagib frags lost to the stand script");
  EXPECT_NE(figures[0]["basis"], "0 frags");
  EXPECT_EQ(figures[1]["basis"], "18 guesses");
  EXPECT_EQ(figures[1]["details"][0]["rows"].size(), 9);
}

}  // namespace
}  // namespace rb
