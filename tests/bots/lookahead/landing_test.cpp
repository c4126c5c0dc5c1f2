#include "bots/lookahead/landing.h"

#include <gmock/gmock.h>

#include "bots/nav/crawler.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

/// Lava, with one ledge above it to hang from at x 6.
Map ledge_over_lava() {
  Map map = test::room(30, 30, Tile::nohook);
  test::paint(map, 1, 29, 28, 1, Tile::lava);
  test::paint(map, 4, 10, 4, 1, Tile::solid);
  return map;
}

bool has_landing(const Map& map, const Body& body) {
  const Terrain terrain(map);
  const auto graph = nav::crawl(terrain).graph;
  nav::Simulator simulator(terrain, {});
  return find_landing({{body, 0}}, {*graph, nav::no_node, 320, 100, false}, simulator).has_value();
}

Body hanging_at(float x, HookState hold) {
  Body body{.position = {x, 13}};
  body.hook = {.tip = {x, 11}, .holder = 0, .state = hold};
  return body;
}

TEST(Landing, HangingFromAMoverOverThePitIsNotSafe) {
  Map map = ledge_over_lava();
  map.movers.push_back({{{20, 10}, {24, 11}}, {0, 17}, {to_ticks(12)}});
  EXPECT_TRUE(has_landing(map, hanging_at(6, HookState::in_ground)));
  EXPECT_FALSE(has_landing(map, hanging_at(22, HookState::in_mover)));
}

TEST(Landing, HoldingOnInsideAHazardIsNotSafeWhileItIsOff) {
  Map map = ledge_over_lava();
  test::paint(map, 20, 8, 1, 10, Tile::ladder);
  const Body climbing{.position = {20.5F, 13}, .stance = Stance::climbing};
  EXPECT_TRUE(has_landing(map, climbing));
  map.hazards.push_back({{{1, 11}, {29, 14}}, to_ticks(1), {to_ticks(6), to_ticks(1)}});
  EXPECT_FALSE(has_landing(map, hanging_at(6, HookState::in_ground)));
  EXPECT_FALSE(has_landing(map, climbing));
}

TEST(Landing, ARopeThatEndsJustAboveLavaIsNoHold) {
  const auto safe_from_ledge_at = [](int row) {
    Map map = test::room(30, 30, Tile::nohook);
    test::paint(map, 1, 29, 28, 1, Tile::lava);
    test::paint(map, 4, row, 1, 29 - row, Tile::solid);
    test::paint(map, 4, 1, 1, row - 1, Tile::nohook);
    // It is flying away, so that the rope takes over half a second to bring it in.
    Body body{.position = {6, float(row) - 12}, .velocity = {0, -25}};
    body.hook = {.tip = {5, float(row) + 0.5F}, .state = HookState::in_ground};
    return has_landing(map, body);
  };
  EXPECT_TRUE(safe_from_ledge_at(20));
  EXPECT_FALSE(safe_from_ledge_at(27));
}

TEST(Landing, ASkidNeedsALittleRoomToSpare) {
  Map map = test::room(30, 10, Tile::nohook);
  test::paint(map, 20, 9, 5, 1, Tile::lava);
  const Terrain terrain(map);
  const auto graph = nav::crawl(terrain).graph;
  Body body = body_at({10, 9}, terrain, {});
  const nav::Floor& floor = graph->floors()[graph->floors().under(body)];
  body.velocity.x = 12;
  const float skid = 12 * 12 / (2 * floor.deceleration());
  body.position.x = floor.right - skid - 0.1F;
  EXPECT_FALSE(can_rest(body, *graph));
  body.position.x -= 0.5F;
  EXPECT_TRUE(can_rest(body, *graph));
}

}  // namespace
}  // namespace rb::lookahead
