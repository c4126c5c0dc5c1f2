#include <gmock/gmock.h>

#include "game/protocol/queries.h"
#include "tests/server/host/test_server.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using protocol::LobbyCommand;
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

TEST(Votes, AMajorityChangesMapModeAndSkill) {
  TestServer test;
  for (const char* name : {"a", "b", "c"}) test.join(name);
  const std::array motions{"vote map skyway", "vote mode ctf", "vote skill 5"};
  for (std::size_t i = 0; i < motions.size(); ++i) {
    test.tell(test.guests[i], LobbyCommand{motions[i]});
    EXPECT_TRUE(test.guests[0].session->vote().open);
    test.tell(test.guests[(i + 1) % 3], LobbyCommand{"yes"});
    test.run(1);
  }
  EXPECT_EQ(test.server->match_host().hosted_map().name, "skyway");
  EXPECT_EQ(test.server->match_host().rules().mode, Mode::ctf);
  EXPECT_THAT(test.log(), HasSubstr("skill is now 5"));
}

TEST(Votes, ACooldownSurvivesReconnecting) {
  TestServer test;
  Guest& other = test.join("other");
  Guest& caller = test.join("caller");
  test.tell(caller, LobbyCommand{"vote next"});
  test.tell(other, LobbyCommand{"no"});
  caller.session->leave();
  Guest& again = test.join("renamed", {}, caller.address.host);
  test.tell(again, LobbyCommand{"vote next"});
  EXPECT_THAT(again.heard, HasSubstr("another vote in"));
}

TEST(Votes, AKickHitsTheAccusedAndNeverTheSeatsNextOwner) {
  TestServer test;
  for (const char* name : {"a", "b", "accused"}) test.join(name);
  test.tell(test.guests[0], LobbyCommand{"vote kick accused"});
  test.guests[2].session->leave();
  const Guest& heir = test.join("accused");
  test.tell(test.guests[1], LobbyCommand{"yes"});
  EXPECT_EQ(heir.connection(), client::ConnectionState::playing);
  test.tell(test.guests[1], LobbyCommand{"vote kick accused"});
  test.tell(test.guests[0], LobbyCommand{"yes"});
  EXPECT_EQ(heir.connection(), client::ConnectionState::ended);
}

TEST(Bans, SurviveARestartUntilLiftedOrOver) {
  TestServer test;
  const std::uint32_t host = test.join("pest").address.host;
  test.server->command("ban pest 2h \"quotes\" and \\");
  test.restart();
  const client::Status refused = test.join("pest", {}, host).session->status();
  EXPECT_EQ(refused.reason, protocol::Reason::banned);
  EXPECT_THAT(refused.message, HasSubstr("120 more minutes. \"quotes\" and \\"));
  const server::Bans stored(test.home.path() / "bans.toml", server::Log([](auto, auto&) {}));
  EXPECT_EQ(stored.find(host, std::time(nullptr) + 7300), nullptr);
  test.server->command("unban " + net::host_text(host));
  EXPECT_EQ(test.join("pest", {}, host).connection(), client::ConnectionState::playing);
}

TEST(Rotation, SkipsABrokenMapAndLogsEachResult) {
  const test::ScratchFolder folder;
  server::Config config = TestServer::quiet("");
  config.rotation = {{"shrine"}, {folder.write("broken.tmx", "<map")}, {"skyway", Mode::ctf}};
  config.time_limit = config.results = 1;
  config.results_file = folder.path() / "results.jsonl";
  TestServer test(config);
  test.join("a");
  test.run(2.5);
  EXPECT_THAT(test.log(), HasSubstr("broken.tmx"));
  EXPECT_EQ(test.server->match_host().rules().mode, Mode::ctf);
  EXPECT_THAT(read_file(config.results_file, 4096),
              HasSubstr(R"("map":"shrine","mode":"dm","winner":"a")"));
}

TEST(Replays, TheOldestArePruned) {
  const test::ScratchFolder folder;
  for (int age = 0; age < 4; ++age) {
    const Path file =
        folder.write(std::to_string(age) + (age < 3 ? ".rbr" : ".txt"), std::string(100, 'x'));
    last_write_time(file, last_write_time(file) - std::chrono::hours(age));
  }
  server::prune_replays(folder.path(), 250);
  for (const char* kept : {"0.rbr", "1.rbr", "3.txt"}) EXPECT_TRUE(exists(folder.path() / kept));
  EXPECT_FALSE(exists(folder.path() / "2.rbr"));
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

TEST(Config, LoadsWithAByteOrderMarkAndCrLfAndNamesAFaultsLine) {
  const test::ScratchFolder folder;
  const auto read = [&](const std::string& text) {
    return server::read_config(folder.write("s.toml", text));
  };
  const server::Config config =
      read("\xEF\xBB\xBFname = \"Ours\"\r\nskill = 4\r\nmax_players = 9\r\n");
  EXPECT_EQ(std::tuple(config.name, config.skill, config.max_players), std::tuple("Ours", 4, 9));
  EXPECT_THAT(test::refusal([&] { read("\nfil = 3"); }),
              HasSubstr("s.toml:2: unknown key 'fil'; did you mean 'fill'?"));
  EXPECT_THAT(test::refusal([&] { read("\n\nmode = \"cft\""); }),
              testing::ContainsRegex("s.toml:3: .*ctf"));
  EXPECT_THAT(test::refusal([&] { read("port = 70000"); }), HasSubstr("s.toml:1: 'port'"));
  EXPECT_THAT(test::refusal([&] { read("password = hunter2"); }), Not(HasSubstr("hunter")));
}

TEST(Config, AReloadOfAFaultyOneChangesNothing) {
  TestServer test;
  test.config.characters = {"nobody"};
  test.config.password = "new";
  test.server->command("reload");
  EXPECT_THAT(test.log(), HasSubstr("nobody"));
  EXPECT_EQ(test.join("a").connection(), client::ConnectionState::playing);
  test.config.characters = {"sniper"};
  test.server->command("reload");
  EXPECT_EQ(test.join("b").connection(), client::ConnectionState::refused);
}

}  // namespace
}  // namespace rb
