#include "bots/nav/crawler.h"

#include <new>

#include "bots/nav/graph_codec.h"
#include "bots/nav/unreachable.h"
#include "tests/bots/nav/crawled.h"
#include "tools/libraries/mapgen/generate.h"

namespace rb::nav {
namespace {

/// Corridors with a hurdle every 20 tiles: more nodes than one wave holds, and quick to crawl. Its
/// only spawn is at the bottom right.
Map big_map() {
  Map map = test::room(400, 41, Tile::nohook);
  for (int y = 5; y <= 40; y += 5) {
    test::paint(map, 0, y, 400, 1, Tile::nohook);
    for (int x = 20; x < 400; x += 20) test::paint(map, x, y - 1, 1, 1, Tile::nohook);
  }
  map.spawns = {{{395, 40}}};
  return map;
}

bool joins(const Graph& graph, Vec2 from, Vec2 to) {
  return graph.connects(graph.locate(from), graph.locate(to));
}

TEST(Crawl, ABigMapIsGivenOutAsItGrowsNearestTheSpawnsFirst) {
  const Terrain terrain(big_map());
  std::vector<std::shared_ptr<const Graph>> partial;
  const auto full =
      crawl(terrain, {.threads = 3,
                      .on_partial_graph = [&](const auto& graph) { partial.push_back(graph); }})
          .graph;
  ASSERT_GE(partial.size(), 2);
  EXPECT_TRUE(std::ranges::all_of(partial[0]->edges(), is_stride));
  EXPECT_TRUE(joins(*partial[1], {395, 40}, {310, 40}));
  EXPECT_FALSE(joins(*partial[1], {50, 40}, {10, 40}));
  EXPECT_TRUE(joins(*full, {395, 40}, {10, 40}));
  EXPECT_EQ(graph_hash(*full), graph_hash(*crawl(terrain, {.threads = 1}).graph));
}

TEST(Crawl, ABotKeepsTravellingWhileItsGraphIsReplaced) {
  const auto terrain = std::make_shared<const Terrain>(big_map());
  std::vector<std::shared_ptr<const Graph>> graphs;
  const auto keep = [&](const auto& graph) { graphs.push_back(graph); };
  keep(crawl(*terrain, {.on_partial_graph = keep}).graph);
  SteeredBody bot(terrain, graphs[0], {395, 40});
  bot.navigator.go_to({{10, 40}});
  bot.play(0.5);
  EXPECT_EQ(bot.navigator.progress(), Progress::unreachable);
  for (int second = 0; second < 40; ++second) {
    bot.navigator.set_graph(graphs[std::min<std::size_t>(second, graphs.size() - 1)]);
    bot.play(1);
  }
  EXPECT_EQ(bot.navigator.progress(), Progress::arrived);
}

TEST(Crawl, SteppingWithoutThreadsGivesTheSameGraph) {
  const Terrain terrain(tool::generate_map(3, 60, 40));
  Crawler crawler(terrain, {});
  int steps = 0;
  while (crawler.step()) ++steps;
  EXPECT_GT(steps, 30);
  EXPECT_EQ(graph_hash(*crawler.result().graph), graph_hash(*crawl(terrain, {.threads = 4}).graph));
}

TEST(Crawl, OneThatIsStoppedDoesNoMoreWorkAndGivesNoGraph) {
  const Terrain terrain(load_map("foundry").map);
  std::stop_source source;
  int reports = 0;
  const auto stop_at_once = [&](const CrawlProgress&) {
    ++reports;
    source.request_stop();
  };
  EXPECT_EQ(crawl(terrain, {1, source.get_token(), stop_at_once}).graph, nullptr);
  EXPECT_EQ(reports, 1);
}

TEST(Crawl, AFailureOnAnyThreadReachesTheCaller) {
  const Terrain terrain(load_map("foundry").map);
  const auto fail = [](const CrawlProgress&) { throw std::bad_alloc(); };
  EXPECT_THROW(crawl(terrain, {.threads = 4, .on_progress = fail}), std::bad_alloc);
}

TEST(Crawl, AWatcherIsShownTrialsThatStartOnFloors) {
  const Terrain terrain(load_map("hook-pit").map);
  const Floors floors(terrain);
  int shown = 0;
  const auto watch = [&](std::span<const Vec2> path, bool /*survived*/) {
    ++shown;
    EXPECT_NE(floors.at(path.front()), no_floor);
  };
  crawl(terrain, {.on_trial = watch});
  EXPECT_GT(shown, 3);
}

TEST(Crawl, AGraphWithEveryKindOfTimingIsStoredWhole) {
  for (const char* name : {"three-crushers", "door-stepping-stone", "roof-150"}) {
    const CrawledMap crawled(case_map(name));
    const Graph read =
        decode_graph(encode_graph(*crawled.graph, crawled.terrain->map()), *crawled.terrain);
    EXPECT_TRUE(std::ranges::equal(read.edges(), crawled.graph->edges())) << name;
  }
}

TEST(Generator, MakesEveryKindOfMachineAndNothingUnreachable) {
  std::vector<Map> maps;
  for (int seed = 1; seed <= 5; ++seed) maps.push_back(tool::generate_map(seed));
  const auto some = [&](auto list, auto wanted) {
    return std::ranges::any_of(
        maps, [&](const Map& map) { return std::ranges::any_of(map.*list, wanted); });
  };
  EXPECT_TRUE(some(&Map::teleporters, [](const Teleporter&) { return true; }));
  EXPECT_TRUE(some(&Map::movers, [](const Mover& mover) { return !mover.path.empty(); }));
  EXPECT_TRUE(some(&Map::movers, [](const Mover& mover) { return mover.travel.y > 0; }));
  EXPECT_TRUE(some(&Map::hazards, [](const Hazard& hazard) { return !hazard.outline.empty(); }));
  for (const Map& map : maps) {
    const CrawledMap crawled(map);
    EXPECT_THAT(unreachable_items(*crawled.terrain, crawled.graph), testing::IsEmpty())
        << map.title;
  }
}

TEST(Generator, TheLargestMapsStayWithinTheLimitsOnObjects) {
  for (const int seed : {1, 5}) {
    EXPECT_GT(tool::generate_map(seed, max_map_side, max_map_side).spawns.size(), 50);
  }
}

}  // namespace
}  // namespace rb::nav
