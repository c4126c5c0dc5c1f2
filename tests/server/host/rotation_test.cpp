#include "server/host/rotation.h"

#include <gmock/gmock.h>

#include <new>

#include "game/map/load.h"
#include "tests/server/host/test_server.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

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

TEST(Rotation, StartsWithTheConfigsMapGoesRoundAndSkipsNothingAtAReload) {
  server::Config config = TestServer::quiet("foundry");
  config.rotation = {{"shrine"}, {"shrine", Mode::tdm}};
  TestServer test(config);
  EXPECT_EQ(test.map_name(), "foundry");
  test.join("a");
  for (const Mode mode : {Mode::dm, Mode::tdm, Mode::dm}) {
    test.run(0.1);
    test.command("reload");
    EXPECT_EQ(test.command("next"),
              "playing " + std::string(mode_name(mode)) + " on shrine\nthe map is now shrine\n");
    test.server->match_host().hosted_map().nav_cache->wait();
  }
}

TEST(Rotation, KeepsTheMapWhenNoOtherLoadsAndDoesNotStartWithNone) {
  server::Config config = TestServer::quiet();
  config.rotation = {{"nowhere"}};
  TestServer test(config);
  EXPECT_THAT(test.command("next"),
              testing::AllOf(HasSubstr("skipping a map"), HasSubstr("the map is now shrine")));
  test.config.map.clear();
  EXPECT_EQ(test::refusal([&] { test.restart(); }), "no map of the rotation can be played");
}

TEST(Rotation, SkipsAMapWhoseCrawlFailedButStaysOnTheLastOne) {
  // The cache cannot be written, and memory runs out while each crawl reports that.
  const test::ScratchFolder home;
  setenv("XDG_CACHE_HOME", home.write("file", "").c_str(), 1);
  std::string skipped;
  const server::Log log([&](auto, const std::string& line) {
    if (line.find("cannot make its folder") != std::string::npos) throw std::bad_alloc();
    if (line.starts_with("skipping")) skipped += line;
  });
  const server::Config config{.rotation = {{"shrine"}, {"foundry"}}, .learn = false};
  Worker loader(false);
  server::Rotation rotation(config, log, loader);
  server::HostedMap current = rotation.first();
  int skips = 0;
  for (; skips < 5; ++skips) {
    current.nav_cache->wait();
    rotation.look_ahead(current);
    if (!rotation.should_skip(current)) break;
    current = rotation.take_next(current).value();
  }
  EXPECT_EQ(skips, 1);
  EXPECT_THAT(skipped, testing::AllOf(HasSubstr("shrine"), HasSubstr("foundry")));
}

TEST(Rotation, OffersAnArenaThatReleasedClientsCannotPlayOnlyInPrivateOrWhenNamed) {
  server::MapCatalog catalog;
  const auto has_orrery = [&](const server::Config& config) {
    const bool played =
        std::ranges::count(catalog.rotation(config), "orrery", &server::RotationEntry::map) > 0;
    EXPECT_EQ(catalog.find_offered(config, "orrery").has_value(), played);
    return played;
  };
  EXPECT_FALSE(has_orrery({}));
  EXPECT_TRUE(has_orrery({.is_private = true}));
  EXPECT_TRUE(has_orrery({.rotation = {{"orrery"}}}));
}

TEST(Rotation, ByDefaultHasTheStockMapsThatSuitTheMode) {
  server::MapCatalog catalog;
  EXPECT_EQ(catalog.rotation({}).at(0).map, default_map);
  const std::vector<server::RotationEntry> entries = catalog.rotation({.mode = Mode::ctf});
  EXPECT_FALSE(entries.empty());
  for (const server::RotationEntry& entry : entries) {
    EXPECT_EQ(load_map(entry.map).map.flags.size(), 2) << entry.map;
  }
}

TEST(Rotation, HasTheRaceCoursesOnlyInARaceButOffersThemToVotes) {
  server::MapCatalog catalog;
  const std::string course = stock_races().at(0);
  EXPECT_EQ(catalog.rotation({.mode = Mode::race}).at(0).map, course);
  EXPECT_EQ(std::ranges::count(catalog.rotation({}), course, &server::RotationEntry::map), 0);
  EXPECT_EQ(catalog.find_offered({}, course).value().entry.mode, Mode::race);
}

TEST(Rotation, AnEntryHasItsOwnLimitsAndFill) {
  server::Config config = TestServer::quiet("");
  config.rotation = {{.map = "shrine", .score_limit = 7, .time_limit = 30, .fill = 2}, {"shrine"}};
  TestServer test(config);
  test.join("a");
  const auto played = [&] {
    test.run(0.6);
    const server::MatchHost& host = test.server->match_host();
    return std::tuple(host.rules().score_limit, host.rules().time_limit_ticks, host.bot_count());
  };
  EXPECT_EQ(played(), std::tuple(7, to_ticks(30), 1));
  EXPECT_THAT(test.command("maps"), HasSubstr("shrine dm, score limit 7, time limit 30 s, fill 2"));
  test.command("next");
  EXPECT_EQ(played(), std::tuple(0, to_ticks(600), 0));
}

TEST(Rotation, KeepsTheCrawlOfTheNextMapThroughAReload) {
  const test::ScratchFolder home;
  setenv("XDG_CACHE_HOME", home.path().c_str(), 1);
  const server::Log log([](auto, const std::string&) {});
  const server::Config config{.rotation = {{"lift"}, {"ice"}}, .learn = false};
  Worker loader(false);
  server::Rotation rotation(config, log, loader);
  const server::HostedMap current = rotation.first();
  current.nav_cache->wait();
  rotation.look_ahead(current);
  const std::weak_ptr<nav::NavCache> crawl = rotation.upcoming()->nav_cache;
  rotation.forget(std::make_shared<server::MapCatalog>());
  EXPECT_EQ(rotation.take_next(current).value().nav_cache, crawl.lock());
}

}  // namespace
}  // namespace rb
