#include "bots/nav/nav_cache.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <future>
#include <thread>

#include "bots/nav/graph_codec.h"
#include "bots/nav/simulator.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"
#include "tests/support/without_threads.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/travel/trip.h"

namespace rb::nav {
namespace {

Path only_file(const Path& folder) {
  const std::vector<Path> files(std::filesystem::directory_iterator(folder), {});
  return files.at(0);
}

std::shared_ptr<const Graph> graph_of(const std::shared_ptr<const Terrain>& terrain,
                                      const NavCacheOptions& options) {
  const NavCache nav_cache(terrain, options);
  nav_cache.wait();
  return nav_cache.graph();
}

TEST(Cache, WithoutThreadsIsCrawledInManyStepsToTheSameGraph) {
  const auto terrain = std::make_shared<const Terrain>(load_map("lift").map);
  const std::uint64_t wanted = graph_hash(*graph_of(terrain, {}));
  const test::WithoutThreads as_in_a_browser;
  const test::ScratchFolder folder;
  const NavCache nav_cache(terrain, {folder.path() / "cache", folder.path() / "learned"});
  int steps = 0;
  for (; !nav_cache.finished(); ++steps) step_background_jobs(0);
  EXPECT_GT(steps, 10);
  EXPECT_EQ(graph_hash(*nav_cache.graph()), wanted);
}

TEST(Cache, OneThatIsStaleCutOrUnwritableOnlyCostsARebuild) {
  const test::ScratchFolder folder;
  const auto terrain = std::make_shared<const Terrain>(load_map("lift").map);
  const std::uint64_t wanted = graph_hash(*graph_of(terrain, {folder.path()}));
  const Path file = only_file(folder.path());
  const std::string stored = read_file(file, 1 << 24);
  EXPECT_EQ(graph_hash(decode_graph(as_bytes(stored), *terrain)), wanted);

  const auto other = std::make_shared<const Terrain>(load_map("ice").map);
  const Bytes stale = encode_graph(*graph_of(other, {}), other->map());
  for (const std::string_view damaged :
       {as_text(stale), std::string_view(stored).substr(0, stored.size() / 2)}) {
    write_file(file, damaged);
    EXPECT_EQ(graph_hash(*graph_of(terrain, {folder.path()})), wanted);
    EXPECT_EQ(read_file(file, 1 << 24), stored);
  }

  std::string warning;
  EXPECT_EQ(graph_hash(*graph_of(terrain,
                                 {file / "below-a-file", {}, [&](auto& text) { warning = text; }})),
            wanted);
  EXPECT_THAT(warning, testing::HasSubstr("below-a-file"));
}

TEST(Cache, GivesItsGraphWhileAWarningIsStillBeingWritten) {
  const test::ScratchFolder folder;
  std::promise<void> writing;
  std::promise<void> asked;
  std::future_status answer = std::future_status::timeout;
  const auto slow_log = [&](const std::string&) {
    writing.set_value();
    answer = asked.get_future().wait_for(std::chrono::seconds(20));
  };
  const NavCache nav_cache(std::make_shared<const Terrain>(load_map("lift").map),
                           {folder.write("a file", "") / "below", {}, slow_log});
  writing.get_future().wait();
  nav_cache.graph();
  asked.set_value();
  nav_cache.wait();
  EXPECT_EQ(answer, std::future_status::ready);
}

std::shared_ptr<const Terrain> big_terrain() {
  return std::make_shared<const Terrain>(tool::generate_map(1, 500, 500));
}

TEST(Cache, ABigMapHasAGraphBeforeItIsFinishedAndCanBeDroppedThen) {
  const test::ScratchFolder folder;
  {
    const NavCache nav_cache(big_terrain(), {folder.path()});
    while (!nav_cache.graph()) std::this_thread::yield();
    EXPECT_FALSE(nav_cache.finished());
    EXPECT_FALSE(nav_cache.graph()->nodes().empty());
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

/// Exits with 0 if the NavCache reports that it failed.
[[noreturn]] void crawl_without_memory() {
  const auto warn = [](const std::string& message) { std::fputs(message.c_str(), stderr); };
  const NavCache nav_cache(big_terrain(), {.warn = warn});
  while (!nav_cache.graph()) std::this_thread::yield();
  const rlimit none{1, 1};
  setrlimit(RLIMIT_DATA, &none);
  nav_cache.wait();
  std::_Exit(nav_cache.failed() && !nav_cache.graph() ? 0 : 1);
}

TEST(CacheDeathTest, RunningOutOfMemoryGivesAWarningAndNoGraph) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer ends the program when memory runs out";
#endif
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(crawl_without_memory(), testing::ExitedWithCode(0), "could not be crawled");
}

/// A wide lake of lava under a ceiling that takes the hook. No spawn or item lies beyond it, so the
/// crawler does not search for a way across.
struct Learning : testing::Test {
  static Map lake() {
    Map map = test::room(220, 11);
    test::paint(map, 6, 10, 170, 1, Tile::lava);
    return map;
  }

  /// A player swings across, hooking whenever it is low.
  void show_the_way(NavCache& nav_cache) const {
    nav_cache.wait();
    Body body = body_at(start, *terrain, {});
    for (int tick = 0; tick < to_ticks(14); ++tick) {
      const bool under_way = tick >= 10 && body.position.x < 180;
      const Buttons buttons = !under_way ? 0
                              : body.position.y > 7 && body.velocity.y > -10
                                  ? button::right | button::hook
                                  : button::right;
      const Input input{buttons, aim_from_degrees(45)};
      nav_cache.watch(0, body, input, tick);
      body = step(body, input, *terrain, {});
    }
    ASSERT_TRUE(body.life_state == LifeState::alive && body.position.x > 176) << body.position.x;
    nav_cache.wait();
  }

  bool a_bot_crosses(const std::shared_ptr<const Graph>& graph) const {
    const tool::TripLog log = tool::Trip(terrain, graph, {start, {{210, 10}}}).finish();
    return log.arrived && log.deaths == 0;
  }

  const Vec2 start{3.5F, 10};
  const std::shared_ptr<const Terrain> terrain = std::make_shared<const Terrain>(lake());
  test::ScratchFolder folder;
};

TEST_F(Learning, BotsLackAMoveSeeItOnceAndUseItAlsoAfterARestart) {
  NavCache nav_cache(terrain, {{}, folder.path()});
  nav_cache.wait();
  EXPECT_FALSE(a_bot_crosses(nav_cache.graph()));
  show_the_way(nav_cache);
  EXPECT_TRUE(a_bot_crosses(nav_cache.graph()));
  EXPECT_TRUE(a_bot_crosses(graph_of(terrain, {{}, folder.path()})));
}

TEST_F(Learning, CanBeSwitchedOff) {
  NavCache nav_cache(terrain, {});
  show_the_way(nav_cache);
  EXPECT_FALSE(a_bot_crosses(nav_cache.graph()));
}

TEST_F(Learning, AStoredMoveThatNoLongerWorksIsNotUsed) {
  NavCache nav_cache(terrain, {{}, folder.path()});
  show_the_way(nav_cache);
  const Path file = only_file(folder.path());
  std::vector<LearnedMove> learned_moves = decode_learned_moves(as_bytes(read_file(file, 1 << 20)));
  learned_moves.at(0).program.resize(4);
  write_file(file, as_text(encode_learned_moves(learned_moves)));
  EXPECT_EQ(
      std::ranges::count(graph_of(terrain, {{}, folder.path()})->edges(), true, &Edge::learned), 0);
}

/// The moves learned from a player who runs right from x = 14, jumps at tick 30, and then fires a
/// rocket along `aim`.
std::vector<Edge> learned_from_rocket(const Map& map, Aim aim) {
  const test::ScratchFolder folder;
  const auto terrain = std::make_shared<const Terrain>(map);
  NavCache nav_cache(terrain, {{}, folder.path()});
  nav_cache.wait();
  Simulator simulator(*terrain, {});
  SimBody player(body_at({14, 29}, *terrain, {}), 0);
  player.set_armed(true);
  for (int tick = 0; tick < to_ticks(3); ++tick) {
    const Buttons buttons = button::right | (tick >= 30 && tick < 70 ? button::jump : 0) |
                            (tick == 31 ? button::fire : 0);
    nav_cache.watch(0, player.body, {buttons, aim}, tick, player.loadout);
    simulator.advance(player, {buttons, aim});
  }
  nav_cache.wait();
  const std::shared_ptr<const Graph> restarted = graph_of(terrain, {{}, folder.path()});
  std::vector<Edge> learned;
  std::ranges::copy_if(restarted->edges(), std::back_inserter(learned), &Edge::learned);
  return learned;
}

TEST(LearningRockets, ARocketJumpIsLearnedAsOne) {
  // The map has no launcher, so the crawler tries no rocket jump itself.
  Map map = test::room(60, 30, Tile::nohook);
  test::paint(map, 26, 23, 33, 6, Tile::nohook);
  const std::vector<Edge> learned = learned_from_rocket(map, aim_from_degrees(-90));
  ASSERT_EQ(learned.size(), 1);
  EXPECT_EQ(learned[0].kind, EdgeKind::rocket_jump);
  EXPECT_GT(learned[0].damage, 0);
  EXPECT_THAT(learned_from_rocket(map, aim_from_degrees(90)), testing::IsEmpty());
}

TEST(Cache, IsPrunedToItsLimit) {
  const test::ScratchFolder folder;
  const Path old = folder.write("old.nav", std::string(5000, 'x'));
  last_write_time(old, last_write_time(old) - std::chrono::hours(1));
  graph_of(std::make_shared<const Terrain>(load_map("lift").map),
           {.cache_folder = folder.path(), .cache_bytes = 5000});
  EXPECT_NE(only_file(folder.path()), old);
  EXPECT_FALSE(exists(old));
}

TEST(Cache, ThatYieldsCrawlsAtALowPriority) {
  const test::ScratchFolder folder;
  int niceness = -20;
  // The warning that the cache cannot be written comes from the crawl's thread.
  graph_of(std::make_shared<const Terrain>(load_map("lift").map),
           {.cache_folder = folder.write("file", ""),
            .warn = [&](auto&) { niceness = getpriority(PRIO_PROCESS, 0); },
            .yields = true});
  EXPECT_EQ(niceness, std::min(getpriority(PRIO_PROCESS, 0) + 10, 19));
}

}  // namespace
}  // namespace rb::nav
