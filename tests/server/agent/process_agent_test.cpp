// Programs as agents, in real matches. The programs are lines of shell.
#include "server/agent/process_agent.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bots/brain/roster.h"
#include "engine/core/system.h"
#include "engine/core/text.h"
#include "server/agent/agent_protocol.h"
#include "server/match/match.h"
#include "tests/support/drawn_map.h"
#include "tests/support/process.h"
#include "tests/support/refusal.h"

namespace rb::server {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

/// An agent in seat 0, and a human in seat 1.
struct AgentMatch {
  explicit AgentMatch(const std::string& command, AgentTiming timing = AgentTiming::lockstep,
                      Map map = test::room(30, 10), double timeout = test::patience_seconds)
      : AgentMatch(std::make_shared<ProcessAgent>(command, timing, timeout), std::move(map)) {}
  AgentMatch(std::shared_ptr<Agent> agent, Map map)
      : match(std::make_shared<const Terrain>(std::move(map)), {}, 1,
              std::make_shared<const brain::Roster>()) {
    match.add_agent(std::move(agent));
    match.add_human({"Human"});
    match.apply({.kind = Command::Kind::place, .seat = 0, .position = {3, 9}});
    match.apply({.kind = Command::Kind::place, .seat = 1, .position = {15, 9}});
  }

  void play(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      match.tick();
      if (!match.agent_failures().empty()) failure = match.agent_failures().front().cause;
    }
  }
  const Player& player(Seat seat = 0) const { return match.world().state().players[seat]; }

  Match match;
  std::string failure;
};

std::string always(const std::string& answer) {
  return "read -r first; while read -r line; do echo '" + answer + "'; done";
}

std::string logging_to(const Path& file) {
  return "tee " + shell_quoted(file.string()) + " | { " + always("- 0") + "; }";
}

std::vector<Json> lines_of(const Path& file) {
  const std::string text = read_file(file, 1 << 24);
  std::vector<Json> lines;
  for (const std::string_view line : split(trimmed(text), '\n')) lines.push_back(Json::parse(line));
  return lines;
}

TEST(Agent, IsToldTheMapThenEachTickAndSeesOthersAFifthOfASecondLate) {
  const test::ScratchFolder folder;
  const Path log = folder.path() / "it's a log";
  Map map = test::room(30, 10);
  map.pickups.push_back({{25, 9}, PickupKind::rocket});
  std::vector<float> human_x;
  {
    AgentMatch game(logging_to(log), AgentTiming::lockstep, map);
    game.match.submit(1, {button::right});
    for (int tick = 0; tick < 40; ++tick) {
      human_x.push_back(game.player(1).body.position.x);
      game.play(1);
    }
  }
  const std::vector<Json> lines = lines_of(log);
  ASSERT_EQ(lines.size(), 41);
  EXPECT_EQ(lines[0]["format"], 1);
  EXPECT_EQ(lines[0]["seat"], 0);
  EXPECT_EQ(lines[0]["mode"], "dm");
  EXPECT_EQ(lines[0]["map"]["tiles"][1], "#" + std::string(28, '.') + "#");
  EXPECT_EQ(lines[0]["map"]["objects"][0],
            Json({{"class", "weapon"}, {"kind", "rocket"}, {"x", 25}, {"y", 9}}));
  for (int tick = 0; tick < 40; ++tick) {
    const Json& line = lines[tick + 1];
    EXPECT_EQ(line["tick"], tick);
    EXPECT_THAT(tick - line["seen"].get<int>(), AllOf(testing::Ge(12), testing::Le(14)));
    ASSERT_EQ(line["players"].size(), line["seen"] > 0 ? 1 : 0);
    for (const Json& other : line["players"]) {
      EXPECT_EQ(other["x"].get<float>(), human_x[line["seen"].get<int>()]);
      EXPECT_EQ(other["shielded"], true);
      EXPECT_EQ(other["weapon"], "blaster");
      EXPECT_FALSE(other.contains("health"));
    }
  }
  EXPECT_EQ(lines[40]["self"]["alive"], true);
  EXPECT_EQ(lines[40]["self"]["x"], 3);
  EXPECT_EQ(lines[40]["self"]["weapon"], "blaster");
}

TEST(Agent, IsNotToldOfAPlayerBehindAWall) {
  const test::ScratchFolder folder;
  Map map = test::room(30, 10);
  test::paint(map, 9, 1, 1, 8, Tile::solid);
  AgentMatch(logging_to(folder.path() / "log"), AgentTiming::lockstep, map).play(40);
  EXPECT_EQ(lines_of(folder.path() / "log").back()["players"], Json::array());
}

TEST(Agent, IsToldOfChatAsText) {
  const test::ScratchFolder folder;
  {
    AgentMatch game(logging_to(folder.path() / "log"));
    game.match.hear_chat(1, R"(é"}\)", false);
    game.play(2);
  }
  const std::vector<Json> lines = lines_of(folder.path() / "log");
  EXPECT_EQ(lines[1]["chat"][0]["text"], R"(é"}\)");
  EXPECT_EQ(lines[2]["chat"], Json::array());
}

TEST(Agent, PressesItsButtonsAndTurnsNoFasterThanASkillFiveBot) {
  AgentMatch game(always("right+fire 100"));
  for (const int tenths : {320, 640, 960, 1000, 1000}) {
    game.play(1);
    EXPECT_EQ(game.player().input, (Input{button::right | button::fire, {std::uint16_t(tenths)}}));
  }
}

TEST(Agent, OneThatExitsOrAnswersNonsenseIsReportedWithItsLineAndUnseated) {
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"echo - 0; exit 3", "before its line 2"},
           {"echo - 0; echo dance 5; sleep 600",
            "answered 'dance 5' on its line 2: unknown button"},
           {"echo left nan", "'nan' is not an aim"},
           {"echo", "the buttons are missing"},
           {"cat /dev/zero", "at most 1024 bytes"}}) {
    AgentMatch game(command);
    game.play(3);
    EXPECT_THAT(game.failure, HasSubstr(cause));
    EXPECT_FALSE(game.player().present) << command;
    EXPECT_EQ(game.match.world().state().tick(), 3);
  }
}

TEST(Agent, OneThatHangsIsUnseatedEvenWhenTheMapDoesNotFitInItsPipe) {
  AgentMatch game("sleep 600", AgentTiming::lockstep, test::room(1024, 1024), 0.2);
  game.play(1);
  EXPECT_THAT(game.failure, HasSubstr("no answer for 0.2 s on its line 1"));
  EXPECT_FALSE(game.player().present);
}

TEST(Agent, OneThatAnswersWithoutReadingPlaysOn) {
  AgentMatch game("yes 'left 0'");
  game.play(1000);
  EXPECT_EQ(game.failure, "");
  EXPECT_EQ(game.player().input.buttons, button::left);
}

TEST(Agent, InALiveGameALateOneKeepsItsButtonsUntilTenSecondsOfTicksHavePassed) {
  AgentMatch game("echo right 0; sleep 600", AgentTiming::live, test::room(1024, 1024),
                  agent_timeout_seconds);
  ASSERT_TRUE(test::eventually([&] {
    game.play(1);
    return game.player().input.buttons == button::right;
  }));
  game.play(to_ticks(10));
  EXPECT_EQ(game.player().input.buttons, button::right);
  EXPECT_EQ(game.failure, "");
  game.play(1);
  EXPECT_THAT(game.failure, HasSubstr("no answer for 10 s on its line 2"));
}

TEST(Agent, TheNextMatchIsDescribedOnItsFirstTicksLine) {
  const test::ScratchFolder folder;
  {
    const auto agent =
        std::make_shared<ProcessAgent>(logging_to(folder.path() / "log"), AgentTiming::lockstep);
    AgentMatch(agent, test::room(30, 10)).play(2);
    AgentMatch(agent, test::room(40, 10)).play(2);
  }
  const std::vector<Json> lines = lines_of(folder.path() / "log");
  ASSERT_EQ(lines.size(), 5);
  EXPECT_EQ(lines[3]["map"]["width"], 40);
  EXPECT_EQ(lines[3]["tick"], 0);
  EXPECT_FALSE(lines[4].contains("map"));
}

TEST(Agent, AnswersAreReadAsPeopleWriteThem) {
  const Input expected{button::right | button::fire, {3150}};
  for (const char* line : {"right+fire -45", "\xEF\xBB\xBFright+fire 315\r", "  Fire+RIGHT\t315.0 ",
                           "right+fire 3.15e2", "right+fire"}) {
    EXPECT_EQ(parse_answer(line, std::string(line) == "right+fire" ? Aim{3150} : Aim{}), expected)
        << line;
  }
}

TEST(Agent, ABlankCommandAndTooManyAgentsAreRefused) {
  const auto refusal_of = [](const std::vector<std::string>& commands) {
    return test::refusal([&] { start_agents(commands, AgentTiming::live); });
  };
  EXPECT_THAT(refusal_of({" "}), HasSubstr("needs a command"));
  EXPECT_THAT(refusal_of(std::vector<std::string>(17, "true")), HasSubstr("at most 16"));
}

}  // namespace
}  // namespace rb::server
