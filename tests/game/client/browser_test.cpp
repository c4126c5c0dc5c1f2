// The server list and Quick Join, against servers and a master on loopback.
#include "game/client/browser/browser.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/client/browser/server_names.h"
#include "game/world/world.h"
#include "tests/game/client/fake_host.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace rb::client {
namespace {

using test::FakeHost;
using testing::ElementsAre;
using testing::HasSubstr;

/// With no requirements, it answers as release 0.1 does.
FakeHost::Answer server(const std::string& name, int humans,
                        std::optional<protocol::Requirements> requirements = {}) {
  return [=](const std::string& query) {
    protocol::Info info{{"gamename", "Ropeburn"},
                        {"protocol", "1"},
                        {"hostname", name},
                        {"mapname", "tower"},
                        {"gametype", "ctf"},
                        {"clients", std::to_string(humans + 2)},
                        {"bots", "2"},
                        {"sv_maxclients", "16"},
                        {"challenge", query.substr(query.find(' ') + 1)}};
    if (requirements) protocol::add_requirements(*requirements, info);
    return std::vector{"infoResponse\n" + protocol::format_info(info)};
  };
}

std::vector<std::string> silence(const std::string& /*query*/) { return {}; }

struct ServerList : testing::Test {
  /// Runs the search until it has nothing more to wait for.
  void search(std::initializer_list<FakeHost*> hosts) {
    browser->open(now);
    ASSERT_TRUE(test::eventually([&] {
      for (FakeHost* host : hosts) host->serve();
      browser->update(now += 0.125);
      return !browser->searching();
    }));
    for (int frame = 0; frame < 20; ++frame) {
      for (FakeHost* host : hosts) host->serve();
      browser->update(now += 0.125);
    }
  }
  const ServerRow& row(const FakeHost& host) const {
    const auto found = std::ranges::find(browser->rows(), host.name(), &ServerRow::address);
    return browser->rows().at(found - browser->rows().begin());
  }

  BrowserOptions options{.lan = false};
  std::optional<Browser> browser{options};
  double now = 10;
};

TEST_F(ServerList, ARowShowsWhatAReleasedServerAnswers) {
  FakeHost host(server("Rope\x1B caf\xC3\xA9", 3));
  browser->set_favourite(host.name(), true);
  search({&host});
  const ServerRow& got = row(host);
  EXPECT_TRUE(got.answered && got.compatible && got.favourite && !got.passworded && !got.lan);
  EXPECT_EQ(got.name, "Rope café");
  EXPECT_EQ(got.map, "tower");
  EXPECT_EQ(got.mode, Mode::ctf);
  EXPECT_EQ(std::tuple(got.humans, got.bots, got.max_players), std::tuple(3, 2, 16));
  EXPECT_NEAR(got.ping_ms, 125, 1);
  EXPECT_EQ(host.queries.size(), 1);
}

TEST_F(ServerList, QuickJoinPassesOverServersThatWouldRefuse) {
  const protocol::Version newest = protocol::newest_version;
  const std::uint64_t tuning = tuning_fingerprint();
  FakeHost later(server("later", 8, {{newest + 1, newest + 1, tuning}}));
  FakeHost retuned(server("retuned", 8, {{1, newest, tuning + 1}}));
  FakeHost full(server("full", 16));
  FakeHost empty(server("empty", 0));
  FakeHost good(server("good", 1, {{newest, newest + 5, tuning}}));
  for (const FakeHost* host : {&later, &retuned, &full, &empty, &good}) {
    browser->remember(host->name());
  }
  search({&later, &retuned, &full, &empty, &good});
  EXPECT_EQ(row(later).incompatibility, "needs a newer game");
  EXPECT_EQ(row(retuned).incompatibility, "other tuning");
  EXPECT_EQ(quick_join(browser->rows()).value().name, "good");
}

TEST_F(ServerList, AMasterIsAskedForEachVersion) {
  FakeHost first(server("one", 0));
  FakeHost second(server("two", 0, {{2, 2, tuning_fingerprint()}}));
  FakeHost master([&](const std::string& query) {
    const int port = (query == "getservers Ropeburn 1 empty full" ? first : second).address().port;
    return std::vector{"getserversResponse" + std::string{'\\', 127, 0, 0, 1} + char(port >> 8) +
                       char(port) + std::string("\\EOT\0\0\0", 7)};
  });
  browser->set_masters({master.name()});
  search({&master, &first, &second});
  ASSERT_EQ(browser->rows().size(), 2);
  EXPECT_TRUE(row(first).listed && row(first).compatible);
  EXPECT_TRUE(row(second).listed && row(second).compatible);
  EXPECT_THAT(browser->problems(), testing::IsEmpty());
}

TEST_F(ServerList, SilenceIsTriedThreeTimesAndFaultsAreReported) {
  FakeHost host(silence);
  FakeHost master(silence);
  FakeHost stale([](const std::string&) { return server("stale", 1)("getinfo 1-0"); });
  for (const std::string& name : {host.name(), stale.name(), std::string("127.0.0.1:port")}) {
    browser->remember(name);
  }
  browser->set_masters({master.name()});
  search({&host, &master, &stale});
  EXPECT_EQ(host.queries.size(), 3);
  EXPECT_FALSE(row(host).answered || row(stale).answered);
  EXPECT_THAT(browser->problems(), ElementsAre(HasSubstr("port"), HasSubstr("did not answer")));
  EXPECT_EQ(quick_join(browser->rows()), std::nullopt);
}

TEST(ServerRows, AreSortedAndFilteredAndAMastersSilentOnesAreHidden) {
  const auto row = [](const char* name, int humans, int ping_ms, bool passworded) {
    return ServerRow{.answered = true,
                     .compatible = true,
                     .passworded = passworded,
                     .name = name,
                     .humans = humans,
                     .max_players = 8,
                     .ping_ms = ping_ms};
  };
  const std::vector rows{ServerRow{.favourite = true, .name = "asleep"},
                         ServerRow{.address = "stopped", .listed = true, .name = "stopped"},
                         row("empty", 0, 10, false),
                         row("full", 8, 20, false),
                         row("Busy", 3, 40, false),
                         row("locked", 5, 30, true)};
  const auto names = [&](const ServerFilter& filter, ServerOrder order) {
    std::string text;
    for (const ServerRow& each : arrange(rows, filter, order)) text += each.name + " ";
    return text;
  };
  EXPECT_EQ(quick_join(rows)->name, "Busy");
  EXPECT_EQ(names({}, {}), "full locked Busy empty asleep ");
  EXPECT_EQ(names({}, {ServerColumn::name, false}), "Busy empty full locked asleep ");
  EXPECT_EQ(names({.mode = Mode::dm}, {ServerColumn::map}), "empty full locked Busy ");
  EXPECT_EQ(names({.hide_empty = true, .hide_full = true}, {ServerColumn::ping, false}),
            "locked Busy ");
  EXPECT_EQ(names({.text = "BUS"}, {}), "Busy ");
  EXPECT_EQ(names({.source = ServerSource::favourite}, {}), "asleep ");
}

TEST(Bookmarks, AreKeptAndNoMasterIsBuiltIn) {
  const test::ScratchFolder folder;
  const BrowserOptions options{folder.path() / "servers.toml", false};
  Browser first(options);
  first.set_favourite("127.0.0.1:9", true);
  for (int port = 1; port <= 20; ++port) first.remember(fmt::format("127.0.0.1:{}", port));
  first.remember("127.0.0.1:15");
  const Browser later(options);
  EXPECT_THAT(later.bookmarks().favourites, ElementsAre("127.0.0.1:9"));
  EXPECT_EQ(later.bookmarks().recent.size(), 12);
  EXPECT_EQ(later.bookmarks().recent.front(), "127.0.0.1:15");
  EXPECT_THAT(later.bookmarks().masters, testing::IsEmpty());
}

TEST(Bookmarks, ADamagedFileIsKeptAsideAndReported) {
  const test::ScratchFolder folder;
  const Browser browser({folder.write("servers.toml", "favourites = ["), false});
  EXPECT_THAT(browser.problems(), ElementsAre(HasSubstr("servers.toml")));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "servers.toml"));
  EXPECT_EQ(read_file(*std::filesystem::directory_iterator(folder.path()), 99), "favourites = [");
}

TEST_F(ServerList, AFavouriteKeepsItsNameWhileItIsSilentAndUntilItIsDropped) {
  const test::ScratchFolder folder;
  options.file = folder.path() / "servers.toml";
  bool online = true;
  FakeHost host([&](const std::string& query) {
    return online ? server("Bob's club", 1)(query) : silence(query);
  });
  browser.emplace(options).set_favourite(host.name(), true);
  search({&host});
  online = false;
  browser.emplace(options);
  search({&host});
  EXPECT_FALSE(row(host).answered);
  EXPECT_EQ(row(host).name, "Bob's club");
  EXPECT_THAT(read_file(options.file, 999), testing::Not(HasSubstr("club")));
  browser->set_favourite(host.name(), false);
  EXPECT_THAT(read_server_names(options.file), testing::IsEmpty());
}

}  // namespace
}  // namespace rb::client
