#include "server/host/config.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/folders.h"
#include "server/host/config_overrides.h"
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

TEST(Config, AFaultInsideAValueIsNamedWithItsLine) {
  const test::ScratchFolder folder;
  for (const std::string line :
       {"skill = 6", "masters = ['a b']", "rotation = [{ mode = 'dm' }]", "rotation = 'foundry'",
        "[server]\nport = 1", "bind = '127.0.0.1:5'", "http_bind = '127.0.0.1:5'",
        "allowed_votes = ['tea']", "moderator_commands = ['kcik']", "reserved_for = ['10.0.0/8']",
        "time_limit = '3 dyas'"}) {
    EXPECT_THAT(test::refusal([&] { server::read_config(folder.write("s.toml", "\n" + line)); }),
                HasSubstr("s.toml:2: "));
  }
}

TEST(Config, AReloadRefusesWhatWouldFailLater) {
  TestServer test;
  const server::Config good = test.config;
  const Path file = test.home.write("file", "");
  const auto answer_to = [&](auto member, auto value) {
    test.config = good;
    test.config.name = "Changed";
    test.config.*member = std::move(value);
    return test.command("reload");
  };
  using server::Config;
  EXPECT_THAT(answer_to(&Config::map, "nowhere"), HasSubstr("no such map"));
  EXPECT_THAT(
      answer_to(&Config::rotation, std::vector<server::RotationEntry>{{"shrine", Mode::ctf}}),
      HasSubstr("flag"));
  EXPECT_THAT(answer_to(&Config::results_file, file / "r"), HasSubstr("file/r: cannot write"));
  EXPECT_THAT(answer_to(&Config::data_folder, file / "d"), HasSubstr("file/d: cannot write"));
  test.home.write("bans.toml", "[[ban]]");
  EXPECT_THAT(answer_to(&Config::port, 5), HasSubstr("bans.toml:1"));
  EXPECT_EQ(test.server->config().name, good.name);
  test.home.write("bans.toml", "");
  EXPECT_THAT(answer_to(&Config::port, 5), HasSubstr("only a restart changes port"));
  EXPECT_EQ(test.server->config().name, "Changed");
}

TEST(Config, ATildeMeansHome) {
  const test::ScratchFolder folder;
  const server::Config config = server::read_config(folder.write(
      "s.toml", "data_folder = '~/d'\nresults_file = '~/r'\nrotation = ['~/m.tmx']\nmap = '~m'"));
  const Path home = expand_home("~");
  EXPECT_TRUE(home.is_absolute());
  EXPECT_EQ(std::tuple(config.data(), config.results_file, config.rotation.at(0).map, config.map),
            std::tuple(home / "d", home / "r", (home / "m.tmx").string(), "~m"));
}

TEST(Config, EveryKeyComesFromAFlagOrTheEnvironmentAsItDoesFromTheFile) {
  const std::map<std::string_view, std::string> samples{{"bind", "127.0.0.2"},
                                                        {"http_bind", "127.0.0.2"},
                                                        {"mode", "tdm"},
                                                        {"hunt", "0.5"},
                                                        {"difficulty", "hard"},
                                                        {"allowed_votes", "kick"},
                                                        {"moderator_commands", "kick"},
                                                        {"web_root", "/5"},
                                                        {"web_proxies", "10.0.0.0/8"},
                                                        {"reserved_for", "10.0.0.0/8"}};
  const test::ScratchFolder folder;
  const std::string sample = read_file(test::source_folder() / "tools/deploy/server.toml", 1 << 16);
  for (const server::ConfigKey& key : server::config_keys()) {
    SCOPED_TRACE(key.name);
    EXPECT_THAT(sample, testing::ContainsRegex(fmt::format("\n(# )?{} = ", key.name)));
    std::string value = samples.contains(key.name) ? samples.at(key.name) : "5";
    if (key.shape == server::ConfigKey::Shape::truth)
      value = key.text({}) == "true" ? "false" : "true";
    if (key.name.ends_with("_file") || key.name.ends_with("_folder")) value = "/5";
    const bool list = key.shape == server::ConfigKey::Shape::list;
    const Path file = folder.write(
        "s.toml", fmt::format("{} = {}'{}'{}", key.name, list ? "[" : "", value, list ? "]" : ""));
    EXPECT_EQ(key.text(server::load_config(file, {})), value);
    EXPECT_EQ(key.text(server::load_config({}, {{key.name, {value}}})), value);
    setenv(variable_of(key).c_str(), value.c_str(), 1);
    EXPECT_EQ(key.text(server::load_config({}, {})), value);
    unsetenv(variable_of(key).c_str());
  }
}

TEST(Config, FlagsOverrideVariablesWhichOverrideTheFileAndListsAreTypedEitherWay) {
  const test::ScratchFolder folder;
  const Path file = folder.write("s.toml", "fill = 1\nskill = 1\nwarmup = 1\nport = 1");
  const std::map<const char*, const char*> variables{
      {"ROPEBURN_FILL", "2"},
      {"ROPEBURN_SKILL", "2"},
      {"ROPEBURN_WARMUP", ""},
      {"ROPEBURN_PORT", "tcp://10.0.0.1:80"},
      {"ROPEBURN_MASTERS", "a.example, b.example:5"},
      {"ROPEBURN_ROTATION", "[{ map = 'x', time_limit = '5m' }]"}};
  for (const auto& [name, value] : variables) setenv(name, value, 1);
  const server::Config config = server::load_config(file, {{"fill", {"3"}}});
  setenv("ROPEBURN_FILL", "many", 1);
  EXPECT_THAT(test::refusal([&] { server::load_config(file, {}); }),
              testing::StartsWith("ROPEBURN_FILL: 'fill' must be"));
  for (const auto& [name, value] : variables) unsetenv(name);
  EXPECT_EQ(std::tuple(config.fill, config.skill, config.warmup, config.port),
            std::tuple(3, 2, 1, 1));
  EXPECT_THAT(config.masters, testing::ElementsAre("a.example", "b.example:5"));
  EXPECT_EQ(config.rotation.at(0).time_limit, 300);
}

TEST(Config, AnOutbreakHasFewerBotsUnlessTheHostChoseTheFill) {
  EXPECT_EQ(server::load_config({}, {}).fill_for(Mode::outbreak, {}), 4);
  EXPECT_EQ(server::load_config({}, {}).fill_for(Mode::dm, {}), 6);
  EXPECT_EQ(server::load_config({}, {{"fill", {"6"}}}).fill_for(Mode::outbreak, {}), 6);
}

}  // namespace
}  // namespace rb
