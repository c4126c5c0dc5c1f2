#include "server/host/config.h"

#include <gmock/gmock.h>

#include "tests/server/host/test_server.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;
using testing::Not;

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

TEST(Config, EveryKeyReachesItsSettingAndPathsAreRelativeToTheFile) {
  const test::ScratchFolder folder;
  const Path mine = folder.write("maps/mine.tmx", "");
  const server::Config config = server::read_config(folder.write("s.toml", R"(
    bind = "127.0.0.2"
    port = 1
    message = "Hi"
    password = " a "
    admin_password = "b"
    masters = ["master.example.org:27950"]
    map = "maps/mine.tmx"
    mode = " TDM"
    rotation = ["foundry", { map = "maps/mine.tmx", mode = "ctf" }]
    instagib = true
    friendly_fire = true
    score_limit = 2
    time_limit = 3
    warmup = 4
    countdown = 5
    results = 6
    idle_limit = 7
    rewind_ms = 100
    fill = 20
    skill = "Auto"
    characters = ["Sniper"]
    learn = false
    votes = false
    record = true
    replay_megabytes = 8
    results_file = "r.jsonl"
    data_folder = "data"
    http_bind = "127.0.0.3"
    http_port = 9)"));
  EXPECT_EQ(std::tie(config.bind, config.port, config.http_bind, config.http_port),
            std::tuple("127.0.0.2", 1, "127.0.0.3", 9));
  EXPECT_EQ(std::tie(config.message, config.password, config.admin_password, config.masters.at(0)),
            std::tuple("Hi", " a ", "b", "master.example.org:27950"));
  EXPECT_EQ(std::tie(config.map, config.rotation.at(0).map, config.rotation.at(1).map),
            std::tuple(mine.string(), "foundry", mine.string()));
  EXPECT_EQ(config.rotation.at(1).mode, Mode::ctf);
  const Rules rules = config.rules(config.mode);
  EXPECT_EQ(std::tie(rules.mode, rules.instagib, rules.friendly_fire, rules.score_limit),
            std::tuple(Mode::tdm, true, true, 2));
  EXPECT_EQ(std::tie(rules.time_limit_ticks, rules.warmup_ticks, rules.countdown_ticks,
                     rules.results_ticks, rules.rewind_ticks),
            std::tuple(180, 240, 300, 360, 6));
  EXPECT_EQ(
      std::tuple(config.idle_limit, config.player_limit(), config.skill, config.characters.at(0)),
      std::tuple(7, 20, 0, "sniper"));
  EXPECT_EQ(std::tie(config.learn, config.votes, config.record, config.replay_megabytes),
            std::tuple(false, false, true, 8));
  EXPECT_EQ(config.results_file, folder.path() / "r.jsonl");
  EXPECT_EQ(config.data(), folder.path() / "data");
}

TEST(Config, APortMayFollowItsAddressButMustNotContradictTheKey) {
  const test::ScratchFolder folder;
  const auto read = [&](const char* text) {
    return server::read_config(folder.write("s.toml", text));
  };
  EXPECT_EQ(read("bind = '127.0.0.1:5'").port, 5);
  EXPECT_EQ(read("bind = '127.0.0.1:5'\nport = 5").bind, "127.0.0.1");
  EXPECT_EQ(read("http_bind = '127.0.0.1:6'").http_port, 6);
  EXPECT_THAT(test::refusal([&] { read("bind = '127.0.0.1:5'\nport = 6"); }),
              HasSubstr("s.toml:1: 'bind' names port 5, but 'port' is 6"));
  EXPECT_EQ(read("results_file = ''").results_file, Path());
}

TEST(Config, AFaultInsideAValueIsNamedWithItsLine) {
  const test::ScratchFolder folder;
  for (const std::string line : {"skill = 6", "masters = ['a b']", "rotation = [{ mode = 'dm' }]",
                                 "rotation = 'foundry'", "[server]\nport = 1"}) {
    EXPECT_THAT(test::refusal([&] { server::read_config(folder.write("s.toml", "\n" + line)); }),
                HasSubstr("s.toml:2: "));
  }
}

}  // namespace
}  // namespace rb
