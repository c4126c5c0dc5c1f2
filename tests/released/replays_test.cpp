// server.rbr and client.rbr are of one team match, by its server and by the client of Zoë. The
// figures are from the world of release 0.1 itself, as it played.
#include <gmock/gmock.h>

#include "game/client/replay_player.h"
#include "tests/released/fixture.h"

namespace rb {
namespace {

using Verdict = protocol::Verification::Verdict;

class ReleasedReplay : public testing::TestWithParam<const char*> {};

TEST_P(ReleasedReplay, PlaysWholeWithItsPositionsChatAndScores) {
  const Path path = test::fixture(std::string(GetParam()) + ".rbr");
  const Tick first_tick = protocol::ReplayReader(path).header().first_tick;
  client::ReplayPlayer player(path);
  EXPECT_EQ(player.entry().mode, Mode::tdm);
  EXPECT_EQ(player.entry().map_title, "My first map");
  EXPECT_FALSE(player.entry().cut_short);
  std::vector<std::string> chat;
  int deaths = 0;
  while (player.position() < player.entry().seconds) {
    player.update(0.05);
    for (const auto& line : player.take_chat()) chat.push_back(line.name + ": " + line.text);
    deaths += int(std::ranges::count(player.scene().events, EventKind::died, &Event::kind));
  }
  EXPECT_EQ(player.entry().problem, "");
  EXPECT_THAT(chat, testing::Contains("Zoë: Hello, rope"));
  EXPECT_EQ(deaths, 7);

  const WorldState& state = player.scene().state;
  EXPECT_EQ(state.phase, Phase::results);
  EXPECT_EQ(state.winning_team, Team::blue);
  EXPECT_THAT(state.team_scores, testing::ElementsAre(3, 4));
  using Line = std::tuple<std::string, int, int, int>;
  std::vector<Line> lines;
  lines.reserve(state.players.size());
  for (const Player& each : state.players) {
    lines.emplace_back(each.identity.name, each.score.frags, each.score.deaths, each.score.shots);
  }
  EXPECT_THAT(lines, testing::ElementsAre(Line{"Sidewinder", 3, 3, 18}, Line{"Zoë", 0, 2, 39},
                                          Line{"Shortcut", 1, 0, 14}, Line{"Jitters", 3, 1, 35},
                                          Line{"Dawdle", 0, 1, 37}));

  player.seek(to_seconds(600 - first_tick));
  EXPECT_LT(distance(state.players[1].body.position, {45.2637F, 26.4561F}), 0.05F);
  EXPECT_LT(distance(state.players[2].body.position, {43.5027F, 22.9961F}), 0.05F);
  EXPECT_LT(distance(state.players[3].body.position, {32.9211F, 18.9961F}), 0.05F);
  EXPECT_NEAR(state.players[2].input.aim.tenths, 1847, 15);
  EXPECT_EQ(state.players[1].vitals.health, 100);
}

TEST_P(ReleasedReplay, HasItsWinnerListedAndItsFragsMarked) {
  const Path path = test::fixture(std::string(GetParam()) + ".rbr");
  EXPECT_EQ(client::replay_outcome(path), "Blue won");
  client::ReplayPlayer player(path);
  for (int frame = 0; frame < 100; ++frame) player.find_frags();
  EXPECT_EQ(player.find_frags().size(), 7);
}

INSTANTIATE_TEST_SUITE_P(By, ReleasedReplay, testing::Values("server", "client"),
                         [](const auto& each) { return std::string(each.param); });

TEST(Released, AReplayInWhichNoChangedRuleCameIntoPlayVerifies) {
  for (const Path& path : {test::fixture("server.rbr"), test::fixture("../replay-1.rbr")}) {
    protocol::ReplayReader replay(path);
    EXPECT_EQ(replay.header().rules_version, 1);
    EXPECT_FALSE(protocol::same_rules(replay.header()));
    EXPECT_EQ(protocol::verify(replay).verdict, Verdict::same) << path;
  }
}

TEST(Released, AReplayInWhichALivingPlayerSpectatesIsOfOtherRulesFromThenOnAndStillPlays) {
  protocol::ReplayReader replay(test::fixture("spectates.rbr"));
  const protocol::Verification result = protocol::verify(replay);
  EXPECT_EQ(result.verdict, Verdict::other_rules);
  EXPECT_EQ(result.first_difference, 301);
  client::ReplayPlayer player(test::fixture("spectates.rbr"));
  player.update(100);
  EXPECT_EQ(player.position(), 6);
  EXPECT_TRUE(player.scene().state.players.at(1).spectating);
  EXPECT_EQ(player.scene().state.players[1].score.deaths, 0);
}

}  // namespace
}  // namespace rb
