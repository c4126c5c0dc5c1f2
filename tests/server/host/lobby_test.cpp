#include <gmock/gmock.h>

#include "game/protocol/queries.h"
#include "tests/server/host/rig.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using protocol::LobbyCommand;
using test::Guest;
using test::Rig;
using testing::HasSubstr;
using testing::Not;

server::Config with_bots(Mode mode = Mode::dm) {
  server::Config config = Rig::quiet("foundry");
  config.fill = config.max_players = 6;
  config.mode = mode;
  return config;
}

TEST(Lobby, BotsJoinWithinThreeSecondsGiveUpTheirSeatsAndReturn) {
  Rig rig(with_bots());
  rig.run(5);
  EXPECT_EQ(rig.state().tick(), 0);
  rig.join("first");
  EXPECT_LT(rig.server->hall().bot_count(), 5);
  rig.run(2.5);
  for (int humans = 1; humans < 6; ++humans) {
    EXPECT_EQ(rig.server->hall().bot_count(), 6 - humans);
    EXPECT_EQ(rig.join("next").stage(), client::Stage::playing);
  }
  rig.guests.resize(2);
  rig.run(3);
  EXPECT_EQ(rig.server->hall().bot_count(), 4);
  rig.server->command("bots 0");
  rig.run(0.1);
  EXPECT_EQ(rig.server->hall().bot_count(), 0);
}

TEST(Lobby, BotsKeepTeamsEvenAndTeamChatStaysInTheTeam) {
  Rig rig(with_bots(Mode::tdm));
  Guest& red = rig.join("a");
  Guest& blue = rig.join("b");
  rig.tell(red, protocol::ChangeSide{protocol::SideRequest::red});
  rig.tell(blue, protocol::ChangeSide{protocol::SideRequest::blue});
  rig.run(8);
  EXPECT_EQ(std::ranges::count(rig.state().players, Team::red, &Player::team), 3);
  rig.tell(red, protocol::Say{true, "secret"});
  rig.tell(red, protocol::Say{false, "hello"});
  EXPECT_THAT(red.heard, HasSubstr("secret"));
  EXPECT_THAT(blue.heard, testing::AllOf(HasSubstr("hello"), Not(HasSubstr("secret"))));
}

TEST(Lobby, ChatIsFloodLimitedCleanedAndCanBeMuted) {
  Rig rig;
  Guest& talker = rig.join("a\x1b[0m\xFF{}");
  Guest& listener = rig.join("b");
  for (int i = 0; i < 12; ++i) rig.tell(talker, protocol::Say{.text = "@\a\n"});
  EXPECT_THAT(std::ranges::count(listener.heard, '@'),
              testing::AllOf(testing::Ge(5), testing::Le(7)));
  EXPECT_EQ(rig.log().find_first_of("\x1b\xFF\a"), std::string::npos);
  rig.server->command("mute 1");
  rig.run(10);
  rig.tell(talker, protocol::Say{.text = "still here"});
  EXPECT_THAT(listener.heard, Not(HasSubstr("still here")));
}

TEST(Lobby, AnIdlePlayerBecomesASpectator) {
  server::Config config = Rig::quiet();
  config.idle_limit = 5;
  Rig rig(config);
  const Guest& idle = rig.join("a");
  Guest& busy = rig.join("b");
  busy.monkey.emplace(1);
  rig.run(7);
  EXPECT_TRUE(rig.player(idle).spectating);
  EXPECT_FALSE(rig.player(busy).spectating);
}

TEST(Votes, AMajorityChangesMapModeAndSkill) {
  Rig rig;
  for (const char* name : {"a", "b", "c"}) rig.join(name);
  const std::array motions{"vote map skyway", "vote mode ctf", "vote skill 5"};
  for (std::size_t i = 0; i < motions.size(); ++i) {
    rig.tell(rig.guests[i], LobbyCommand{motions[i]});
    EXPECT_TRUE(rig.guests[0].session->vote().open);
    rig.tell(rig.guests[(i + 1) % 3], LobbyCommand{"yes"});
    rig.run(1);
  }
  EXPECT_EQ(rig.server->hall().arena().name, "skyway");
  EXPECT_EQ(rig.server->hall().rules().mode, Mode::ctf);
  EXPECT_THAT(rig.log(), HasSubstr("skill is now 5"));
}

TEST(Votes, ACooldownSurvivesReconnecting) {
  Rig rig;
  Guest& other = rig.join("other");
  Guest& caller = rig.join("caller");
  rig.tell(caller, LobbyCommand{"vote next"});
  rig.tell(other, LobbyCommand{"no"});
  caller.session->leave();
  Guest& again = rig.join("renamed", {}, caller.address.host);
  rig.tell(again, LobbyCommand{"vote next"});
  EXPECT_THAT(again.heard, HasSubstr("another vote in"));
}

TEST(Votes, AKickHitsTheAccusedAndNeverTheSeatsNextOwner) {
  Rig rig;
  for (const char* name : {"a", "b", "accused"}) rig.join(name);
  rig.tell(rig.guests[0], LobbyCommand{"vote kick accused"});
  rig.guests[2].session->leave();
  const Guest& heir = rig.join("accused");
  rig.tell(rig.guests[1], LobbyCommand{"yes"});
  EXPECT_EQ(heir.stage(), client::Stage::playing);
  rig.tell(rig.guests[1], LobbyCommand{"vote kick accused"});
  rig.tell(rig.guests[0], LobbyCommand{"yes"});
  EXPECT_EQ(heir.stage(), client::Stage::ended);
}

TEST(Bans, SurviveARestartUntilLiftedOrOver) {
  Rig rig;
  const std::uint32_t host = rig.join("pest").address.host;
  rig.server->command("ban pest 2h \"quotes\" and \\");
  rig.restart();
  const client::Status refused = rig.join("pest", {}, host).session->status();
  EXPECT_EQ(refused.reason, protocol::Reason::banned);
  EXPECT_THAT(refused.message, HasSubstr("120 more minutes. \"quotes\" and \\"));
  const server::Bans stored(rig.home.path() / "bans.toml", server::Log([](auto, auto&) {}));
  EXPECT_EQ(stored.find(host, std::time(nullptr) + 7300), nullptr);
  rig.server->command("unban " + net::host_text(host));
  EXPECT_EQ(rig.join("pest", {}, host).stage(), client::Stage::playing);
}

TEST(Rotation, SkipsABrokenMapAndLogsEachResult) {
  const test::ScratchFolder folder;
  server::Config config = Rig::quiet("");
  config.rotation = {{"shrine"}, {folder.write("broken.tmx", "<map")}, {"skyway", Mode::ctf}};
  config.time_limit = config.results = 1;
  config.results_file = folder.path() / "results.jsonl";
  Rig rig(config);
  rig.join("a");
  rig.run(2.5);
  EXPECT_THAT(rig.log(), HasSubstr("broken.tmx"));
  EXPECT_EQ(rig.server->hall().rules().mode, Mode::ctf);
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

std::vector<std::string> ask(Rig& rig, net::Transport& asker, const std::string& query,
                             int times = 1) {
  for (int i = 0; i < times; ++i)
    asker.send_datagram(Rig::address, as_bytes(std::string(net::connectionless_mark) + query));
  asker.flush(rig.now);
  rig.run(0.05);
  std::vector<std::string> replies;
  while (const auto reply = asker.poll(rig.now))
    replies.emplace_back(as_text(reply->bytes).substr(4));
  return replies;
}

TEST(Queries, CountHumansAndBotsApartAndAreLimitedByAddressAndOverall) {
  Rig rig(with_bots());
  rig.join("a\"\\b");
  rig.run(3);
  const auto asker = rig.network.dial();
  const std::string info = ask(rig, *asker, "getinfo xyz").at(0);
  for (const char* pair : {"\\clients\\6", "\\bots\\5", "\\sv_maxclients\\6", "\\challenge\\xyz"})
    EXPECT_THAT(info, HasSubstr(pair));
  const std::string status = ask(rig, *asker, "getstatus").at(0);
  EXPECT_THAT(status,
              testing::ContainsRegex("\n-?[0-9]+ [1-9][0-9]* \"a[^\"\\]*b\"\n-?[0-9]+ 0 \""));
  EXPECT_LE(ask(rig, *asker, "getinfo", 100).size(), 12);
  std::size_t replies = 0;
  for (std::uint32_t host = 1; host <= 50; ++host)
    replies += ask(rig, *rig.network.dial({}, host), "getinfo", 12).size();
  EXPECT_THAT(replies, testing::AllOf(testing::Gt(200), testing::Lt(500)));
}

TEST(RemoteAdmin, ACapturedCommandCannotBeReplayedOrAltered) {
  server::Config config = Rig::quiet();
  config.admin_password = "correct horse";
  Rig rig(config);
  const Guest& guest = rig.join("a");
  const auto asker = rig.network.dial();
  const auto sealed = [&](const std::string& command) {
    const std::string challenge = ask(rig, *asker, std::string(protocol::admin_hello))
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
  ask(rig, *asker, captured, 3);
  EXPECT_THAT(ask(rig, *rig.network.dial(), captured), testing::IsEmpty());
  std::string altered = sealed("say @");
  altered.back() ^= 1;
  EXPECT_THAT(ask(rig, *asker, altered).at(0), HasSubstr("refused"));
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
  Rig rig;
  rig.config.characters = {"nobody"};
  rig.config.password = "new";
  rig.server->command("reload");
  EXPECT_THAT(rig.log(), HasSubstr("nobody"));
  EXPECT_EQ(rig.join("a").stage(), client::Stage::playing);
  rig.config.characters = {"sniper"};
  rig.server->command("reload");
  EXPECT_EQ(rig.join("b").stage(), client::Stage::refused);
}

}  // namespace
}  // namespace rb
