#include "bots/race/bot_run.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/world/race_run.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/mapgen/generate.h"

namespace rb::race {
namespace {

/// Nothing when the bot finds no way. Throws when its buttons do not finish in a real match.
std::optional<VerifiedRun> verified_bot_run(const Map& map) {
  const auto terrain = std::make_shared<const Terrain>(map);
  const std::vector<Input> inputs = search_course(terrain).inputs;
  if (inputs.empty()) return {};
  return verify_run(terrain, {map_hash(map), inputs});
}

struct StockRace : testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(All, StockRace,
                         testing::Values("footwork", "first-swing", "steel", "treetops", "icefall",
                                         "furnace", "clockwork", "summit"));

TEST_P(StockRace, IsFinishedByTheBotAliveWithAnAimThatAPersonCouldTurn) {
  const LoadedMap loaded = load_map(GetParam());
  EXPECT_TRUE(loaded.warnings.empty());
  const std::optional<VerifiedRun> run = verified_bot_run(loaded.map);
  ASSERT_TRUE(run);
  EXPECT_EQ(run->deaths, 0);
  EXPECT_LT(run->ticks, to_ticks(20));
  for (std::size_t i = 2; i < run->frames.size(); ++i) {
    ASSERT_LE(std::abs(turn_between(run->frames[i - 1].input.aim, run->frames[i].input.aim)), 320);
  }
}

TEST(BotRun, WaitsForMachineryAndFetchesSwitches) {
  for (const std::string& name : stock_courses()) {
    if (name == "sealed") continue;
    EXPECT_TRUE(verified_bot_run(load_map(name).map)) << name;
  }
}

TEST(BotRun, CrossesAGeneratedMapByWayOfCheckpoints) {
  Map map = tool::generate_map(3);
  map.start = map.spawns.front().position;
  map.goal = map.spawns.back().position;
  map.checkpoints = {item_box(map.pickups.back().position), item_box(map.pickups[0].position)};
  EXPECT_TRUE(verified_bot_run(map));
}

TEST(BotRun, GoesTheLongWayRoundWhenTheShortWayIsTooHigh) {
  Map map = test::room(70, 30, Tile::nohook);
  test::paint(map, 6, 12, 62, 1, Tile::nohook);
  test::paint(map, 68, 12, 1, 17, Tile::ladder);
  map.start = {10, 29};
  map.goal = {8, 12};
  const std::optional<VerifiedRun> run = verified_bot_run(map);
  ASSERT_TRUE(run);
  EXPECT_LT(run->ticks, to_ticks(13));
}

TEST(BotRun, IsTheSameEveryTime) {
  const auto terrain = std::make_shared<const Terrain>(load_map("steel").map);
  EXPECT_EQ(search_course(terrain).inputs, search_course(terrain).inputs);
}

TEST(BotRun, NamesTheGateThatItCannotReach) {
  Map map = test::room(30, 8, Tile::nohook);
  test::paint(map, 12, 7, 14, 1, Tile::lava);
  map.start = {2, 7};
  map.checkpoints = {{{5, 1}, {6, 7}}, {{27, 1}, {28, 7}}};
  map.goal = map.start;
  const BotRun run = search_course(std::make_shared<const Terrain>(map));
  EXPECT_TRUE(run.inputs.empty());
  EXPECT_EQ(run.gates_passed, 1);
}

TEST(BotRun, IsNothingOnAnArena) { EXPECT_FALSE(verified_bot_run(test::room(20, 10))); }

}  // namespace
}  // namespace rb::race
