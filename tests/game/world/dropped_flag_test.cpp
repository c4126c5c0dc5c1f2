#include <gtest/gtest.h>

#include "tests/game/world/test_world.h"

namespace rb {
namespace {

/// The blue flag stands in mid-air at x = 20, over whatever the test puts there.
Map map_with_a_high_flag() {
  Map map = test::room(40, 20);
  map.flags = {{{5, 19}, Team::red}, {{20, 8}, Team::blue}};
  return map;
}

/// The blue flag, a second after a red player took it and was moved away.
Flag flag_dropped_over(const Map& map) {
  test::TestWorld game(map, {{10, 19}}, {Mode::ctf});
  game.place(0, {20, 8});
  game.wait(1);
  game.place(0, {10, 19});
  game.wait(to_ticks(1));
  EXPECT_EQ(game.count(EventKind::flag_dropped), 1);
  return game.state().flags.at(1);
}

TEST(ADroppedFlag, FallsOntoGroundOrAPlatform) {
  for (const Tile tile : {Tile::solid, Tile::platform}) {
    Map map = map_with_a_high_flag();
    test::paint(map, 18, 14, 4, 1, tile);
    const Flag flag = flag_dropped_over(map);
    EXPECT_EQ(flag.place, FlagPlace::dropped);
    EXPECT_LT(distance(flag.position, {20, 14}), 0.01F);
  }
}

TEST(ADroppedFlag, GoesHomeFromLavaOrThePit) {
  for (const Tile tile : {Tile::lava, Tile::empty}) {
    Map map = map_with_a_high_flag();
    test::paint(map, 18, 19, 4, 1, tile);
    const Flag flag = flag_dropped_over(map);
    EXPECT_EQ(flag.place, FlagPlace::home);
    EXPECT_EQ(flag.position, (Vec2{20, 8}));
  }
}

TEST(ADroppedFlag, RidesAMover) {
  Map map = map_with_a_high_flag();
  map.movers.push_back({.box = {{12, 10}, {22, 11}}, .travel = {10, 0}, .cycle = {600}});
  const Flag flag = flag_dropped_over(map);
  EXPECT_EQ(flag.place, FlagPlace::dropped);
  EXPECT_NEAR(flag.position.y, 10, 0.01F);
  EXPECT_GT(flag.position.x, 21);
}

}  // namespace
}  // namespace rb
