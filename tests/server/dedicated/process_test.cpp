// The real ropeburn-server, over real sockets.
#include "tests/support/process.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <httplib.h>
#include <sched.h>
#include <sys/wait.h>

#include <csignal>

#include "engine/net/socket.h"
#include "game/client/browser/browser.h"
#include "game/client/session.h"
#include "tests/support/network_namespace.h"
#include "tools/libraries/swarm/random_player.h"

namespace rb {
namespace {

using test::eventually;
using test::RunningServer;
using testing::HasSubstr;

bool gets_in(client::Session& session) {
  return eventually([&] {
           session.update(net::steady_seconds(), {});
           return session.scene() != nullptr || session.status().over();
         }) &&
         !session.status().over();
}

TEST(RealServer, TwoClientsSeeEachOtherBotsJoinAndSomeoneIsFragged) {
  const RunningServer server({"--map", "shrine", "--instagib"});
  std::array sessions{client::Session({server.address(), {"one"}}),
                      client::Session({server.address(), {"two"}})};
  std::array players{tool::RandomPlayer(1), tool::RandomPlayer(2)};
  std::array<bool, 2> saw_other{};
  bool fragged = false;
  std::ptrdiff_t bots = 0;
  EXPECT_TRUE(eventually([&] {
    for (int i = 0; i < 2; ++i) {
      const double now = net::steady_seconds();
      sessions[i].update(now, players[i].play(sessions[i].scene(), now));
      const Scene* scene = sessions[i].scene();
      if (scene == nullptr) continue;
      const Player* other = scene->state.player(sessions[1 - i].seat());
      saw_other[i] |= other != nullptr && other->known && other->alive &&
                      other->identity.name == (i == 0 ? "two" : "one");
      for (const Event& event : scene->events)
        fragged |= event.kind == EventKind::died && event.actor != no_seat;
      bots = std::ranges::count_if(scene->state.players,
                                   [](const Player& player) { return player.identity.bot; });
    }
    return saw_other[0] && saw_other[1] && fragged && bots == 4;
  })) << bots;
}

TEST(RealServer, OutlivesItsInputAndOnSigtermTellsThePlayersAndExitsZero) {
  RunningServer server({"--map", "shrine"});
  server.command("status");
  EXPECT_TRUE(server.await("0 humans"));
  server.process().close_input();
  client::Session session({server.address(), {"a"}});
  ASSERT_TRUE(gets_in(session));
  server.process().signal(SIGTERM);
  eventually([&] {
    session.update(net::steady_seconds(), {});
    return session.status().over();
  });
  EXPECT_EQ(session.status().reason, protocol::Reason::shutdown);
  EXPECT_EQ(server.process().wait(test::patience_seconds), 0);
}

TEST(RealServer, BadUsageIsOneMessageAndStatusTwo) {
  const RunningServer first({"--map", "shrine"});
  const std::string port = std::to_string(first.port());
  for (auto [arguments, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"--port", port}, port},
           {{"--port", "0", "--map", "nowhere"}, "nowhere"},
           {{"--fill", "-1"}, "--fill"},
           {{"--port", "0", "--map", "shrine", "--mode", "ctf"}, "flag"},
           {{"--config", "absent.toml"}, "absent.toml"}}) {
    arguments.insert(arguments.end(), {"--bind", "127.0.0.1"});
    const test::Outcome outcome = test::run_program("ropeburn-server", arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST(RealServer, TheExampleConfigIsValidAndFlagsOverrideIt) {
  const std::string file = test::source_folder() / "tools/deploy/server.toml";
  EXPECT_EQ(test::run_program("ropeburn-server", {"--config", file, "--check-config"}).status, 0);
  RunningServer server({"--config", file, "--name", "Other", "--fill", "2"});
  server.command("status");
  EXPECT_THAT(server.await("Other: ").value_or(""), HasSubstr("fill 2"));
}

TEST(RealServer, AnswersQuakestat) {
  const RunningServer server({"--map", "shrine", "--name", "Queried"});
  client::Session session({server.address(), {"Visitor"}});
  ASSERT_TRUE(gets_in(session));
  const std::string text =
      test::run_child("quakestat", {{"-q3s", server.address(), "-P", "-raw", "|"}}).output;
  EXPECT_THAT(text, testing::AllOf(HasSubstr("|Queried|shrine|16|"), HasSubstr("Visitor|")));
}

TEST(RealServer, ServesHealthAndMetricsThatPromtoolAccepts) {
  RunningServer server({"--map", "shrine", "--http-port", "0"});
  const std::string line = server.await("serving HTTP on 127.0.0.1:").value();
  httplib::Client http("127.0.0.1", std::stoi(line.substr(line.rfind(':') + 1)));
  const httplib::Result health = http.Get("/healthz");
  const httplib::Result metrics = http.Get("/metrics");
  ASSERT_TRUE(health && metrics);
  EXPECT_EQ(health->status, 200);
  EXPECT_THAT(metrics->body, HasSubstr("ropeburn_tick_seconds_count 0"));
  const Path unpacked = test::source_folder() / "build/promtool";
  const test::Outcome outcome = test::run_child(exists(unpacked) ? unpacked : "promtool",
                                                {{"check", "metrics"}}, metrics->body);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(RealServer, IsAdministeredOnlyWithItsPasswordAndLimitsGuesses) {
  const auto admin = [](const RunningServer& server, const char* password) {
    ChildOptions options =
        test::at_home(server.home(), {"admin", server.address(), "map", "skyway", "ctf"});
    options.environment.emplace_back("ROPEBURN_ADMIN_PASSWORD", password);
    return test::run_child(test::program_path("ropeburn-tool"), options);
  };
  EXPECT_THAT(admin(RunningServer({"--map", "shrine"}), "").errors, HasSubstr("no admin_password"));
  RunningServer server({"--map", "shrine"}, {{"ROPEBURN_ADMIN_PASSWORD", "s3same"}});
  EXPECT_EQ(admin(server, "s3same").output, "the map is now skyway\n");
  std::string complaints;
  for (int i = 0; i < 8; ++i) complaints += admin(server, "s3samo").errors;
  EXPECT_THAT(complaints, testing::ContainsRegex("password is wrong.*too many"));
  EXPECT_THAT(server.log(), testing::Not(HasSubstr("s3sam")));
}

TEST(Finding, AServerIsListedThroughAStandInMaster) {
  const net::Socket master({net::loopback_host});
  const std::string master_address = net::address_text(master.local_address());
  const test::ScratchFolder folder;
  const RunningServer server(
      {"--map", "shrine", "--config",
       folder.write("s.toml", fmt::format("name = 'Listed'\nmasters = ['{}']", master_address))});
  const std::string mark(net::connectionless_mark);
  std::string listed;
  client::Browser browser({.lan = false});
  browser.set_masters({master_address});
  ASSERT_TRUE(eventually([&] {
    browser.update(net::steady_seconds());
    const auto datagram = master.receive();
    const std::string_view text = datagram ? as_text(datagram->bytes).substr(4) : "";
    if (text == "heartbeat DarkPlaces\n")
      master.send(datagram->from, as_bytes(mark + "getinfo c4"));
    if (text.starts_with("infoResponse\n") && text.find("\\challenge\\c4") != std::string::npos) {
      listed = {'\\', 127, 0, 0, 1, char(datagram->from.port >> 8), char(datagram->from.port)};
      browser.open(net::steady_seconds());
    }
    if (text.starts_with("getservers Ropeburn 1")) {
      master.send(datagram->from,
                  as_bytes(mark + "getserversResponse" + listed + std::string("\\EOT\0\0\0", 7)));
    }
    return client::quick_join(browser.rows()).has_value();
  }));
  const client::ServerRow& row = browser.rows().front();
  EXPECT_EQ(std::tuple(row.name, row.map, row.address, row.listed),
            std::tuple("Listed", "shrine", server.address(), true));
}

void expect_lan_search_to_find(const std::string& address) {
  const RunningServer server({"--bind", "0.0.0.0", "--port", "27862", "--name", "Next door"});
  client::Browser browser({});
  browser.open(net::steady_seconds());
  ASSERT_TRUE(eventually([&] {
    browser.update(net::steady_seconds());
    return !browser.rows().empty();
  }));
  const client::ServerRow& row = browser.rows().front();
  EXPECT_EQ(std::tuple(row.name, row.address, row.lan), std::tuple("Next door", address, true));
}

TEST(Finding, AServerIsDiscoveredOnALanOfItsOwn) {
  if (test::in_namespace()) return expect_lan_search_to_find("192.0.2.1:27862");
  test::rerun_in_namespace(test::own_lan);
}

TEST(Finding, AServerOnTheSameMachineIsDiscoveredWithOnlyLoopback) {
  if (test::in_namespace()) return expect_lan_search_to_find("127.0.0.1:27862");
  test::rerun_in_namespace("ip link set lo up");
}

TEST(RealServer, ServesAndStopsThoughNobodyReadsItsLog) {
  RunningServer server({"--map", "shrine", "--fill", "0"});
  std::string lines;
  for (int i = 0; i < 800; ++i) lines += "help\n";
  // From here on its output is not collected, and these answers alone overfill the pipe.
  server.command(lines);
  client::Session session({server.address(), {"a"}});
  EXPECT_TRUE(gets_in(session));
  ::kill(server.process().id(), SIGTERM);
  siginfo_t ended{};
  EXPECT_TRUE(eventually([&] {
    waitid(P_PID, id_t(server.process().id()), &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0;
  }));
  EXPECT_EQ(server.process().wait(), 0);
}

TEST(RealServer, CheckConfigRefusesWhatWouldFailLater) {
  const test::ScratchFolder folder;
  const std::string file = folder.write("file", "");
  const std::string damaged = folder.write("damaged/bans.toml", "[[ban").parent_path();
  const std::string bad_key = folder.write("key", "secret_key = 'x'");
  for (const auto& [flag, value, cause] :
       std::vector<std::array<std::string, 3>>{{"--data-folder", damaged, "bans.toml:1"},
                                               {"--data-folder", file + "/data", "cannot write"},
                                               {"--results-file", damaged, "cannot write"},
                                               {"--identity-file", bad_key, "hexadecimal"},
                                               {"--bind", "127.0.0.1:5", "set 'port' to 5"},
                                               {"--rotation", "shrine,nowhere", "nowhere"}}) {
    const test::Outcome outcome =
        test::run_program("ropeburn-server", {"--check-config", "--map", "shrine", flag, value});
    EXPECT_EQ(outcome.status, 2) << flag;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST(RealServer, TakesATruthFromAFlagWithOrWithoutAValue) {
  RunningServer server({"--instagib", "--votes=false", "--learn", "no", "--map", "shrine"});
  server.command("set");
  for (const char* line : {"votes = false", "instagib = true", "learn = false"})
    EXPECT_TRUE(server.await(line)) << line;
}

TEST(RealServer, RunsEveryCommandOfALongScriptInOrder) {
  RunningServer server({"--map", "shrine"});
  std::string script = "reload\n";
  for (int i = 0; i < 5000; ++i) script += "veto\n";
  server.command(script + "say last");
  EXPECT_TRUE(server.await("reloaded"));
  EXPECT_TRUE(server.await("said: last"));
  EXPECT_THAT(server.log(), testing::Not(HasSubstr("not run")));
}

}  // namespace
}  // namespace rb
