#include "server/host/admin.h"

#include <gmock/gmock.h>

#include <future>

#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;
using testing::HasSubstr;

TEST(Admin, ACommandThatIsMistypedOrImpossibleIsExplainedAndChangesNothing) {
  TestServer test;
  const Guest& guest = test.join("a");
  for (const auto& [line, answer] : {std::pair{"stauts", "did you mean 'status'?"},
                                     {"HELP", "ban PLAYER|ADDRESS [TIME] [REASON]"},
                                     {"kick", "usage: kick PLAYER [REASON]"},
                                     {"kick nobody", "no player is called 'nobody'"},
                                     {"unmute a b", "no player is called 'a b'"},
                                     {"ban a 3x", "'3x' is not a time"},
                                     {"ban a -5m", "'-5m' is not a time"},
                                     {"ban a 1e99", "'1e99' is not a time"},
                                     {"ban a 7 dyas", "'7 dyas' is not a time"},
                                     {"ban a spam 7d", "put the time before the reason"},
                                     {"ban 192.0.2.0/33", "is not an address"},
                                     {"move a red", "dm has no teams"},
                                     {"move a up", "usage: move"},
                                     {"veto", "no vote is under way"},
                                     {"set fil 3", "did you mean 'fill'?"},
                                     {"set fill 99", "from 0 to 64"},
                                     {"set map nowhere", "nowhere"},
                                     {"set port 5", "restart the server"},
                                     {"set agent true", "restart the server"},
                                     {"set admin_password x", "then reload"},
                                     {"set reserved_seats 16", "leaves the public none"},
                                     {"unban 192.0.2.1", "not a banned address"},
                                     {"bots 65", "from 0 to 64"},
                                     {"bots 2 9", "1 to 5 or auto"},
                                     {"map nowhere", "nowhere"},
                                     {"mode ctf", "flag"}}) {
    EXPECT_THAT(test.command(line), HasSubstr(answer));
  }
  test.run(0.5);
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
  EXPECT_THAT(
      test.command("status"),
      HasSubstr("dm on shrine, 1 humans of 16, 0 bots (fill 0, skill auto)\n#1 192.0.2.1:"));
}

TEST(Admin, APlayerIsFoundByNumberFirstAndThenByTheLongestName) {
  TestServer test;
  for (const char* name : {"Big", "Big Al", "1"}) test.join(name);
  EXPECT_EQ(test.command("mute 1"), "muted Big for 30 minutes\n");
  EXPECT_EQ(test.command("mute #3"), "muted 1 for 30 minutes\n");
  EXPECT_EQ(test.command("kick big al for camping"), "kicked Big Al\n");
  test.run(0.2);
  EXPECT_EQ(test.guests[1].session->status().reason, protocol::Reason::kicked);
  EXPECT_THAT(test.guests[1].session->status().message, HasSubstr("for camping"));
  EXPECT_THAT(test.guests[0].heard, HasSubstr("Big Al was kicked."));
}

TEST(Admin, AMuteLastsUntilItIsLiftedAndAMistypedOneMutesNobody) {
  TestServer test;
  Guest& guest = test.join("a");
  test.command("mute a 5x");
  test.tell(guest, protocol::Say{.text = "one"});
  test.command("mute a forever");
  test.tell(guest, protocol::Say{.text = "two"});
  test.command("unmute a");
  test.command("say 100% {}");
  test.tell(guest, protocol::Say{.text = "three"});
  EXPECT_EQ(guest.heard, "one\nYou are muted.\nServer: 100% {}\nthree\n");
}

TEST(Admin, PausesResumesAndShutsDown) {
  TestServer test;
  const Guest& guest = test.join("a");
  test.command("pause");
  const Tick paused_at = test.state().tick();
  test.run(1);
  EXPECT_EQ(test.state().tick(), paused_at);
  EXPECT_TRUE(guest.session->paused());
  test.command("resume");
  test.run(1);
  EXPECT_NEAR(double(test.state().tick() - paused_at), ticks_per_second, 2);
  test.command("shutdown");
  test.run(0.2);
  EXPECT_FALSE(test.server->running());
  EXPECT_EQ(guest.session->status().reason, protocol::Reason::shutdown);
}

TEST(Admin, AChangeOfModeOutlastsTheMatch) {
  TestServer test;
  test.command("mode TDM");
  test.command("next");
  EXPECT_EQ(test.server->match_host().rules().mode, Mode::tdm);
  test.command("map Shrine DM");
  EXPECT_EQ(test.server->match_host().rules().mode, Mode::dm);
  EXPECT_EQ(test.command("bots 3 4"), "bots fill the match to 3, at skill 4\n");
}

TEST(Admin, StatusShowsBotsTeamsAndTheTimeLeftAndAPlayerCanBeMoved) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.lineup = {{"sniper", 4, Team::blue}};
  config.time_limit = 90;
  TestServer test(config);
  const Guest& guest = test.join("Big Al");
  EXPECT_EQ(test.command("move big al BLUE"), "moved Big Al to the blue team\n");
  EXPECT_THAT(
      test.command("status"),
      testing::ContainsRegex("ms, blue, -?[0-9] points: Big Al\nbot sniper, skill 4, blue, 0 "
                             "points: .*\nmatch: playing, 1:[23][0-9] left, red 0 to blue"));
  test.command("move 1 spectate");
  test.run(0.2);
  EXPECT_TRUE(test.player(guest).spectating);
  EXPECT_THAT(guest.heard, HasSubstr("You were moved to the spectators."));
}

TEST(Admin, SetChangesAKeyUntilAReloadAndRestartPlaysByIt) {
  TestServer test;
  test.join("a");
  EXPECT_EQ(test.command("set Time-Limit = 2m"), "time_limit = 120, from the next match\n");
  EXPECT_EQ(test.server->match_host().rules().time_limit_ticks, to_ticks(600));
  test.command("restart");
  EXPECT_EQ(test.state().tick(), 0);
  EXPECT_EQ(test.server->match_host().rules().time_limit_ticks, to_ticks(120));
  EXPECT_EQ(test.command("set password \"s3 same\""), "password = (hidden)\n");
  EXPECT_EQ(test.join("b").connection(), client::ConnectionState::refused);
  EXPECT_EQ(test.join("b", {.password = "s3 same"}).connection(), client::ConnectionState::playing);
  test.command("set");
  EXPECT_THAT(test.log(), testing::Not(HasSubstr("s3 same")));
  test.command("reload");
  EXPECT_EQ(test.command("set time_limit"), "time_limit = 600\n");
}

TEST(Admin, AChangeOfRulesOnAnEmptyServerHoldsForItsFirstPlayer) {
  TestServer test;
  test.command("set instagib on");
  test.run(0.1);
  EXPECT_TRUE(test.server->match_host().rules().instagib);
}

TEST(Admin, MutesAreListedNeverShortenedAndLiftedByAddress) {
  TestServer test;
  test.join("a");
  test.command("mute a 2 days");
  test.command("mute a 1m");
  EXPECT_EQ(test.command("mutes"), "1 mutes\n192.0.2.1 for 2 days: a\n");
  EXPECT_EQ(test.command("unmute 192.0.2.1"), "unmuted a\n");
  EXPECT_EQ(test.command("mutes"), "0 mutes\n");
  EXPECT_THAT(test.log(), HasSubstr("admin console: mute a 2 days -> muted a for 2 days"));
}

TEST(Admin, OutbreaksSettingsReachItsRules) {
  TestServer test;
  test.command("civilians 3");
  test.command("mode outbreak");
  test.command("hunt 0.5");
  EXPECT_THAT(test.command("difficulty HARD"), HasSubstr("difficulty is now hard"));
  EXPECT_EQ(test.server->match_host().rules().outbreak, (OutbreakRules{3, 0.5F, Difficulty::hard}));
}

TEST(Admin, TheMatchGoesOnWhileASlowCommandWaitsAndLaterOnesKeepTheirOrder) {
  server::Config config = TestServer::quiet();
  config.threaded = true;
  TestServer test(config);
  Guest& guest = test.join("a");
  std::promise<void> may_read;
  test.on_configure = [&] { may_read.get_future().wait(); };
  test.config.name = "Renamed";
  for (const char* line : {"reload", "next", "status"}) test.server->command(line);
  const Tick before = test.state().tick();
  test.tell(guest, protocol::LobbyCommand{"maps"});
  EXPECT_GT(test.state().tick(), before + 5);
  EXPECT_THAT(test.log() + guest.heard,
              testing::Not(testing::AnyOf(HasSubstr("humans"), HasSubstr("Maps:"))));
  may_read.set_value();
  test.server->settle();
  test.run(0.2);
  EXPECT_THAT(test.log(), testing::ContainsRegex("reloaded\n.*the map is now shrine\nRenamed: dm"));
  EXPECT_THAT(guest.heard, HasSubstr("Maps: shrine"));
}

}  // namespace
}  // namespace rb
