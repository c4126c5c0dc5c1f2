#include "bots/nav/nav_cache.h"

#include <gmock/gmock.h>

#include "bots/nav/graph_codec.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"
#include "tools/travel/trip.h"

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

/// A lake of lava that is wider than the crawler searches, under a ceiling that takes the hook.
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

TEST_F(Learning, BotsLackATrickSeeItOnceAndUseItAlsoAfterARestart) {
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

}  // namespace
}  // namespace rb::nav
