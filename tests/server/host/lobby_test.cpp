#include <gmock/gmock.h>

#include "game/protocol/queries.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;
using testing::HasSubstr;
using testing::Not;

server::Config with_bots(Mode mode = Mode::dm) {
  server::Config config = TestServer::quiet("foundry");
  config.fill = config.max_players = 6;
  config.mode = mode;
  return config;
}

TEST(Lobby, BotsJoinWithinThreeSecondsGiveUpTheirSeatsAndReturn) {
  TestServer test(with_bots());
  test.run(5);
  EXPECT_EQ(test.state().tick(), 0);
  test.join("first");
  EXPECT_LT(test.server->match_host().bot_count(), 5);
  test.run(2.5);
  for (int humans = 1; humans < 6; ++humans) {
    EXPECT_EQ(test.server->match_host().bot_count(), 6 - humans);
    EXPECT_EQ(test.join("next").connection(), client::ConnectionState::playing);
  }
  test.guests.resize(2);
  test.run(3);
  EXPECT_EQ(test.server->match_host().bot_count(), 4);
  test.server->command("bots 0");
  test.run(0.1);
  EXPECT_EQ(test.server->match_host().bot_count(), 0);
}

TEST(Lobby, BotsKeepTeamsEvenAndTeamChatStaysInTheTeam) {
  TestServer test(with_bots(Mode::tdm));
  Guest& red = test.join("a");
  Guest& blue = test.join("b");
  test.tell(red, protocol::ChangeSide{protocol::SideRequest::red});
  test.tell(blue, protocol::ChangeSide{protocol::SideRequest::blue});
  test.run(8);
  EXPECT_EQ(std::ranges::count(test.state().players, Team::red, &Player::team), 3);
  test.tell(red, protocol::Say{true, "secret"});
  test.tell(red, protocol::Say{false, "hello"});
  EXPECT_THAT(red.heard, HasSubstr("secret"));
  EXPECT_THAT(blue.heard, testing::AllOf(HasSubstr("hello"), Not(HasSubstr("secret"))));
}

TEST(Lobby, ChatIsFloodLimitedCleanedAndCanBeMuted) {
  TestServer test;
  Guest& talker = test.join("a\x1b[0m\xFF{}");
  Guest& listener = test.join("b");
  for (int i = 0; i < 12; ++i) test.tell(talker, protocol::Say{.text = "@\a\n"});
  EXPECT_THAT(std::ranges::count(listener.heard, '@'),
              testing::AllOf(testing::Ge(5), testing::Le(7)));
  EXPECT_EQ(test.log().find_first_of("\x1b\xFF\a"), std::string::npos);
  test.server->command("mute 1");
  test.run(10);
  test.tell(talker, protocol::Say{.text = "still here"});
  EXPECT_THAT(listener.heard, Not(HasSubstr("still here")));
}

TEST(Lobby, AnIdlePlayerBecomesASpectator) {
  server::Config config = TestServer::quiet();
  config.idle_limit = 5;
  TestServer test(config);
  const Guest& idle = test.join("a");
  Guest& busy = test.join("b");
  busy.random_player.emplace(1);
  test.run(7);
  EXPECT_TRUE(test.player(idle).spectating);
  EXPECT_FALSE(test.player(busy).spectating);
}

TEST(Lobby, GreetsWithTheMessageAndAnnouncesWhoComesAndGoes) {
  server::Config config = TestServer::quiet();
  config.message = "Welcome.\n\nBe kind.";
  TestServer test(config);
  const Guest& first = test.join("a");
  Guest& second = test.join("b");
  test.tell(second, Identity{.name = "c"});
  EXPECT_EQ(test.player(second).identity.name, "c");
  second.session->leave();
  test.run(0.2);
  EXPECT_EQ(first.heard, "Welcome.\nBe kind.\nb joined.\nc left.\n");
}

TEST(Lobby, ASpectatorStaysOneOnTheNextMapAndLeavesRoomForABot) {
  server::Config config = TestServer::quiet();
  config.fill = 2;
  TestServer test(config);
  Guest& guest = test.join("a");
  test.tell(guest, protocol::ChangeSide{protocol::SideRequest::spectate});
  test.command("next");
  test.run(2);
  EXPECT_TRUE(test.player(guest).spectating);
  EXPECT_EQ(test.server->match_host().bot_count(), 2);
}

std::vector<std::string> ask(TestServer& test, net::Transport& asker, const std::string& query,
                             int times = 1) {
  for (int i = 0; i < times; ++i)
    asker.send_datagram(TestServer::address,
                        as_bytes(std::string(net::connectionless_mark) + query));
  asker.flush(test.now);
  test.run(0.05);
  std::vector<std::string> replies;
  while (const auto reply = asker.poll(test.now))
    replies.emplace_back(as_text(reply->bytes).substr(4));
  return replies;
}

TEST(Queries, CountHumansAndBotsApartAndAreLimitedByAddressAndOverall) {
  TestServer test(with_bots());
  test.join("a\"\\b");
  test.run(3);
  const auto asker = test.network.dial();
  const std::string info = ask(test, *asker, "getinfo xyz").at(0);
  for (const char* pair : {"\\clients\\6", "\\bots\\5", "\\sv_maxclients\\6", "\\challenge\\xyz"})
    EXPECT_THAT(info, HasSubstr(pair));
  const std::string status = ask(test, *asker, "getstatus").at(0);
  EXPECT_THAT(status,
              testing::ContainsRegex("\n-?[0-9]+ [1-9][0-9]* \"a[^\"\\]*b\"\n-?[0-9]+ 0 \""));
  EXPECT_LE(ask(test, *asker, "getinfo", 100).size(), 12);
  std::size_t replies = 0;
  for (std::uint32_t host = 1; host <= 50; ++host)
    replies += ask(test, *test.network.dial({}, host), "getinfo", 12).size();
  EXPECT_THAT(replies, testing::AllOf(testing::Gt(200), testing::Lt(500)));
}

TEST(RemoteAdmin, ACapturedCommandCannotBeReplayedOrAltered) {
  server::Config config = TestServer::quiet();
  config.admin_password = "correct horse";
  TestServer test(config);
  const Guest& guest = test.join("a");
  const auto asker = test.network.dial();
  const auto sealed = [&](const std::string& command) {
    const std::string challenge = ask(test, *asker, std::string(protocol::admin_hello))
                                      .at(0)
                                      .substr(protocol::admin_challenge.size());
    net::Token salt;
    net::Token nonce;
    std::memcpy(salt.data(), challenge.data(), salt.size());
    std::memcpy(nonce.data(), challenge.data() + salt.size(), nonce.size());
    const Bytes box =
        net::seal(as_bytes(command), net::key_from_password(config.admin_password, salt), nonce, 0);
    return std::string(protocol::admin_command).append(as_text(nonce)).append(as_text(box));
  };
  const std::string captured = sealed("say @");
  ask(test, *asker, captured, 3);
  EXPECT_THAT(ask(test, *test.network.dial(), captured), testing::IsEmpty());
  std::string altered = sealed("say @");
  altered.back() ^= 1;
  EXPECT_THAT(ask(test, *asker, altered).at(0), HasSubstr("refused"));
  EXPECT_EQ(std::ranges::count(guest.heard, '@'), 1);
}

TEST(Lineup, SitsDownAtOnceOnItsTeamsInEveryMatchAndAutoStartsWhereItIsTold) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.lineup = {{"sniper", 5, Team::red}, {"chaser", 1, Team::red}, {"", 0, Team::blue}};
  config.human_team = Team::blue;
  config.auto_level = 4.5F;
  TestServer test(config);
  const Guest& guest = test.join("a");
  for (int match = 0; match < 2; ++match) {
    EXPECT_EQ(test.server->match_host().bot_count(), 3);
    EXPECT_EQ(test.player(guest).team, Team::blue);
    EXPECT_EQ(std::ranges::count(test.state().players, Team::red, &Player::team), 2);
    EXPECT_EQ(test.server->match_host().auto_level(), 4.5F);
    test.command("next");
    test.run(0.5);
  }
}

}  // namespace
}  // namespace rb
