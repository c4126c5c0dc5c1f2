#include "server/host/admin.h"

#include <gmock/gmock.h>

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
  EXPECT_EQ(test.command("mute 1"), "muted Big\n");
  EXPECT_EQ(test.command("mute #3"), "muted 1\n");
  EXPECT_EQ(test.command("kick big al for camping"), "kicked Big Al\n");
  test.run(0.2);
  EXPECT_EQ(test.guests[1].session->status().reason, protocol::Reason::kicked);
  EXPECT_THAT(test.guests[1].session->status().message, HasSubstr("for camping"));
  EXPECT_THAT(test.guests[0].heard, HasSubstr("Big Al was kicked."));
}

TEST(Admin, ABansTimeIsReadAsPeopleTypeIt) {
  TestServer test;
  for (const auto& [typed, length] : {std::pair{"", "for 30 more minutes"},
                                      {"90", "for 90 more minutes"},
                                      {"45s", "for 1 more minute"},
                                      {"1.5H", "for 90 more minutes"},
                                      {"2 hours", "for 120 more minutes"},
                                      {"2days", "for 2880 more minutes"},
                                      {"1 week", "for 10080 more minutes"},
                                      {"1 month", "for 43200 more minutes"},
                                      {"for ever", "for ever"},
                                      {"forever", "for ever"}}) {
    test.command(std::string("ban 192.0.2.9 ") + typed + " spam");
    EXPECT_EQ(test.command("bans"), std::string("1 bans\n192.0.2.9 ") + length + ":  spam\n");
  }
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

}  // namespace
}  // namespace rb
