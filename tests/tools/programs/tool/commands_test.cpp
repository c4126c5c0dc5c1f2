// What scripts rely on: subcommands, JSON keys and exit statuses.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "engine/net/socket.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Json tool(std::vector<std::string> arguments, int status = 0) {
  arguments.emplace_back("--json");
  const test::Outcome outcome = test::run_program("ropeburn-tool", arguments);
  EXPECT_EQ(outcome.status, status) << outcome.errors;
  return Json::parse(outcome.output);
}

void expect_keys(const Json& report, std::initializer_list<const char*> keys) {
  for (const char* key : keys) EXPECT_TRUE(report.contains(key)) << key;
}

TEST(Tool, TheButtonsOfACourseArriveWhenSimulated) {
  const test::ScratchFolder folder;
  const std::string inputs = folder.path() / "buttons.txt";
  for (const char* course : {"hook-pit", "shaft", "ferry", "switch-door"}) {
    const Json run = tool({"course", course, "--inputs", inputs});
    expect_keys(run, {"arrived", "seconds", "deaths", "damage"});
    const Json replayed = tool({"simulate", course, "--inputs", inputs});
    expect_keys(replayed, {"state_hash"});
    EXPECT_EQ(replayed["alive"], true);
    const std::string end =
        replayed["trace"].back()[0].dump() + "," + replayed["trace"].back()[1].dump();
    EXPECT_LT(tool({"course", course, "--from", end})["seconds"], 0.1) << course;
  }
}

TEST(Tool, ASealedGoalIsANegativeAnswer) {
  EXPECT_EQ(tool({"course", "sealed"}, 1)["arrived"], false);
  const Json report = tool({"check", "sealed"}, 1);
  expect_keys(report, {"width", "height", "hash", "warnings"});
  EXPECT_EQ(report["unreachable"][0]["class"], "goal");
}

TEST(Tool, CrawlCountsAndDraws) {
  const test::ScratchFolder folder;
  const Path png = folder.path() / "crawl.png";
  expect_keys(tool({"crawl", "lift", "--threads", "2", "--png", png}),
              {"nodes", "edges", "trials", "ticks", "seconds", "graph_hash"});
  EXPECT_THAT(read_file(png, 1 << 24), testing::StartsWith("\x89PNG"));
}

TEST(Tool, AMatchDrawsThePathAndTheThoughtsOfItsFirstBot) {
  const test::ScratchFolder folder;
  const Path png = folder.path() / "match.png";
  const auto picture = [&](const char* subject, const char* seconds) {
    tool({"match", "shrine", "--bots", "2", "--seconds", seconds, "--png", png, "--draw", subject});
    return read_file(png, 1 << 24);
  };
  const std::set pictures{picture("path", "1"), picture("path", "5"), picture("look-ahead", "5"),
                          picture("positions", "5")};
  EXPECT_EQ(pictures.size(), 4U);
  EXPECT_THAT(
      test::run_program("ropeburn-tool", {"match", "shrine", "--png", png, "--draw", "x"}).errors,
      HasSubstr("--draw takes path, look-ahead or positions"));
}

TEST(Tool, InFiveMinutesEveryBotFragsAndHooksAndTheReplayVerifies) {
  const test::ScratchFolder folder;
  const std::string file = folder.path() / "match.rbr";
  const Json match =
      tool({"match", "foundry", "--bots", "8", "--seconds", "300", "--record", file});
  EXPECT_EQ(match["ticks"], 18'000);
  ASSERT_EQ(match["players"].size(), 8);
  for (const Json& bot : match["players"]) {
    expect_keys(bot, {"name", "personality", "skill", "deaths", "hazard_deaths", "shots", "hits",
                      "captures", "stuck_seconds"});
    EXPECT_GT(bot["frags"], 0);
    EXPECT_GT(bot["hooks"], 0);
  }
  const Json replay = tool({"replay", file, "--verify"});
  EXPECT_EQ(replay["state_hash"], match["state_hash"]);
  EXPECT_EQ(replay["players"][0]["frags"], match["players"][0]["frags"]);
}

TEST(Tool, TheSameSeedPlaysTheSameMatch) {
  const auto hash = [](const char* seed) {
    return tool({"match", "shrine", "--bot", "sniper:5", "--bot", "coward", "--seconds", "30",
                 "--seed", seed})["state_hash"];
  };
  EXPECT_EQ(hash("4"), hash("4"));
  EXPECT_NE(hash("4"), hash("5"));
}

TEST(Tool, ASwarmJoinsAndASilentServerIsANegativeAnswer) {
  const test::RunningServer server({"--map", "shrine"});
  const Json report =
      tool({"swarm", server.address(), "--clients", "3", "--seconds", "5", "--delay", "20"});
  expect_keys(report, {"dropped", "bytes_down", "mispredicted"});
  EXPECT_EQ(report["connected"], 3);
  EXPECT_GT(report["bots_seen"], 0);
  EXPECT_GT(report["bytes_joining"], 0);
  EXPECT_LT(report["bytes_joining"], 5 * report["bytes_down"].get<double>());
  const net::Socket silent({net::loopback_host});
  EXPECT_EQ(
      tool({"swarm", net::address_text(silent.local_address()), "--seconds", "1"}, 1)["connected"],
      0);
}

TEST(Tool, BadUsageIsStatusTwoAndNamesTheCause) {
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"check", "absent.tmx"}, "absent.tmx"},
           {{"crawl", "ice", "--fast"}, "--fast"},
           {{"course", "ice", "--bot", "chasr"}, "chaser"},
           {{"course", "ice", "--to", "9999,1"}, "outside"},
           {{"match", "ice", "--mode", "ctf"}, "flag"},
           {{"replay", "absent.rbr"}, "absent.rbr"}}) {
    const test::Outcome outcome = test::run_program("ropeburn-tool", arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST(Programs, TheServerAndTheToolHaveHelpAndAVersionAndLinkNoSdl) {
  for (const char* name : {"ropeburn-server", "ropeburn-tool"}) {
    EXPECT_THAT(test::run_program(name, {"--help"}).output, HasSubstr("--version"));
    EXPECT_THAT(test::run_program(name, {"--version"}).output,
                testing::ContainsRegex("[0-9]+\\.[0-9]+"));
    EXPECT_THAT(test::run_child("ldd", {{test::program_path(name)}}).output,
                testing::AllOf(HasSubstr("libenet"), testing::Not(HasSubstr("SDL"))));
  }
}

}  // namespace
}  // namespace rb
