// What bots say in a match, and what they make of a player's chat.
#include <gmock/gmock.h>

#include <set>

#include "tests/server/match/scenario.h"

namespace rb {
namespace {

using server::BotLine;
using Kind = brain::TeamOrder::Kind;
using testing::IsEmpty;

/// A red and a blue bot that hold their fire, and a red human, on a small flag map.
struct TeamChat {
  static constexpr Seat red_bot = 0;
  static constexpr Seat blue_bot = 1;
  static constexpr Seat human = 2;

  static const tool::CrawledMap& flag_map() {
    static const tool::CrawledMap crawled =
        tool::crawl_for_matches("", test::drawn_map({"########################################",
                                                     "#                                      #",
                                                     "#                                      #",
                                                     "#                                      #",
                                                     "# R r                              b B #",
                                                     "########################################"}));
    return crawled;
  }

  explicit TeamChat(Mode mode = Mode::tdm, std::uint64_t seed = 1)
      : match(tool::start_match(flag_map(),
                                {{.mode = mode},
                                 seed,
                                 {{"sniper", 3, Team::red, {.shooting = false}},
                                  {"chaser", 3, Team::blue, {.shooting = false}}}},
                                std::make_shared<const brain::Roster>())) {
    match.add_human({"Ann {place}"}, Team::red);
  }

  std::vector<BotLine> play(double seconds) {
    std::vector<BotLine> lines;
    tool::play_ticks(match, to_ticks(seconds), [&] {
      lines.insert(lines.end(), match.bot_lines().begin(), match.bot_lines().end());
      return true;
    });
    return lines;
  }
  std::vector<BotLine> say(const std::string& text, bool team_only = false) {
    match.hear_chat(human, text, team_only);
    return play(3);
  }
  const std::string& name(Seat seat) const {
    return match.world().state().players[seat].identity.name;
  }
  const std::optional<brain::TeamOrder>& order(Seat seat) const {
    return match.bot(seat)->chatter.order();
  }

  server::Match match;
};

auto one_line_from(Seat seat, bool team_only) {
  return testing::ElementsAre(testing::AllOf(testing::Field(&BotLine::seat, seat),
                                             testing::Field(&BotLine::team_only, team_only)));
}

TEST(Chat, ABotAnswersToItsNameButNotToTheOtherTeamsPrivateChat) {
  TeamChat game;
  game.play(3);
  EXPECT_THAT(game.say("where is " + game.name(TeamChat::blue_bot) + "?"),
              one_line_from(TeamChat::blue_bot, false));
  EXPECT_THAT(game.say("where is " + game.name(TeamChat::blue_bot) + "?", true), IsEmpty());
  EXPECT_THAT(game.say("nice weather"), IsEmpty());
}

TEST(Chat, OnlyATeamMateTakesAnOrderAndItLastsUntilTakenBackOrItsGiverLeaves) {
  TeamChat game;
  game.play(3);
  const std::vector<BotLine> lines = game.say("follow me");
  ASSERT_THAT(lines, one_line_from(TeamChat::red_bot, true));
  EXPECT_THAT(lines[0].text, testing::HasSubstr("Ann {place}"));
  EXPECT_EQ(game.order(TeamChat::red_bot), (brain::TeamOrder{Kind::follow, TeamChat::human}));
  EXPECT_FALSE(game.order(TeamChat::blue_bot));
  game.say("at ease");
  EXPECT_FALSE(game.order(TeamChat::red_bot));
  game.say("defend", true);
  EXPECT_EQ(game.order(TeamChat::red_bot)->kind, Kind::defend);
  game.match.remove(TeamChat::human);
  game.play(0.1);
  EXPECT_FALSE(game.order(TeamChat::red_bot));
}

TEST(Chat, NoLineIsSaidTwiceInAMatchEvenWhenTheyRunOut) {
  TeamChat game;
  std::set<std::string> said;
  for (int i = 0; i < 40; ++i) {
    for (const BotLine& line : game.say(game.name(TeamChat::red_bot) + " attack")) {
      EXPECT_TRUE(said.insert(line.text).second) << line.text;
    }
  }
  EXPECT_GE(said.size(), 30);
}

TEST(Chat, ATeamIsToldWhenItsFlagIsTaken) {
  TeamChat game(Mode::ctf);
  game.play(0.1);
  game.match.apply({.kind = Command::Kind::place,
                    .seat = TeamChat::human,
                    .position = TeamChat::flag_map().map().flags.back().position});
  EXPECT_THAT(game.play(2.5),
              testing::Contains(testing::AllOf(testing::Field(&BotLine::seat, TeamChat::blue_bot),
                                               testing::Field(&BotLine::team_only, true))));
}

TEST(Chat, GreetingsDifferFromOneLaunchToTheNext) {
  std::set<std::string> greetings;
  for (int seed = 0; seed < 60; ++seed) {
    for (const BotLine& line : TeamChat(Mode::dm, seed).play(2.6)) greetings.insert(line.text);
  }
  EXPECT_GE(greetings.size(), 6);
}

}  // namespace
}  // namespace rb
