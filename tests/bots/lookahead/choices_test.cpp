#include "bots/lookahead/choices.h"

#include <gmock/gmock.h>

#include "bots/nav/crawler.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

enum class Place : std::uint8_t { first, middle, last };

/// What is tried from mid-air, on the way to the right.
Choices tried_from(const Map& map, Vec2 feet, bool fighting, Place place, Vec2 line_of_fire = {},
                   Vec2 velocity = {}, std::uint64_t seed = 1) {
  const Terrain terrain(map);
  const tactics::TravelGrid grid(terrain, *nav::crawl(terrain).graph);
  const MapState map_state;
  const Limits limits{.fight_throws = 3};
  nav::Simulator simulator(terrain, map_state);
  Random random(seed);
  const ChoiceRules rules{grid,
                          map_state,
                          limits,
                          1800,
                          9,
                          fighting,
                          false,
                          place == Place::first,
                          place == Place::last,
                          line_of_fire};
  return choices_from({{{.position = feet, .velocity = velocity}, 0}}, {1, 0}, rules, simulator,
                      random);
}

auto throws_in(const Choices& choices) {
  return std::ranges::count(choices, Press::Tool::throw_hook, &Press::tool);
}

TEST(Choices, TheFirstPressOfAFightTriesTheMostThrows) {
  const Map map = test::room(16, 12);
  EXPECT_GT(throws_in(tried_from(map, {8, 7}, true, Place::first)),
            throws_in(tried_from(map, {8, 7}, true, Place::middle)));
}

TEST(Choices, TheLastPressOfAFightTriesOneThrowUnlessDeathIsBelow) {
  Map map = test::room(16, 12);
  EXPECT_EQ(throws_in(tried_from(map, {8, 7}, true, Place::middle)), 3);
  EXPECT_EQ(throws_in(tried_from(map, {8, 7}, true, Place::last)), 1);
  test::paint(map, 7, 11, 2, 1, Tile::lava);
  EXPECT_EQ(throws_in(tried_from(map, {8, 7}, true, Place::last)), 3);
}

TEST(Choices, ADodgerThrowsAcrossTheLineOfFireAndMostlyAgainstItsMotion) {
  const Map map = test::room(16, 12);
  int up = 0;
  int down = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    int throws = 0;
    for (const Press& press : tried_from(map, {8, 6}, true, Place::first, {1, 0}, {0, 5}, seed)) {
      // The first throw leads toward the goal.
      if (press.tool != Press::Tool::throw_hook || throws++ == 0) continue;
      EXPECT_GT(std::abs(direction(press.aim).y), 0.6F);
      ++(direction(press.aim).y < 0 ? up : down);
    }
  }
  EXPECT_GT(down, 5);
  EXPECT_GT(up, 2 * down);
}

TEST(Choices, InAFightOnlyTheFirstPressMayHoldNothing) {
  const auto idle_presses = [](Place place) {
    return std::ranges::count_if(
        tried_from(test::room(16, 12), {8, 7}, true, place),
        [](const Press& press) { return press.held == 0 && press.tool == Press::Tool::none; });
  };
  EXPECT_EQ(idle_presses(Place::first), 1);
  EXPECT_EQ(idle_presses(Place::middle), 0);
}

TEST(Choices, OnlyATravellerThrowsAtAHoldThatIsVeryNear) {
  // The hook catches nothing but a wall that is two tiles ahead.
  Map map = test::room(16, 12, Tile::nohook);
  test::paint(map, 10, 5, 1, 2, Tile::solid);
  EXPECT_GT(throws_in(tried_from(map, {8, 7}, false, Place::first)), 0);
  EXPECT_EQ(throws_in(tried_from(map, {8, 7}, true, Place::first)), 0);
}

}  // namespace
}  // namespace rb::lookahead
