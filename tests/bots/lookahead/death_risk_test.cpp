#include "bots/lookahead/death_risk.h"

#include <gmock/gmock.h>

#include "bots/nav/crawler.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

float risk_on(const Map& map, const Body& body, Tick tick = 0) {
  const Terrain terrain(map);
  return death_risk(body, tick, map, tactics::TravelGrid(terrain, *nav::crawl(terrain).graph));
}

/// The lava is from x 20 to 24.
Map lava_gap() {
  Map map = test::room(50, 14);
  test::paint(map, 20, 13, 4, 1, Tile::lava);
  return map;
}

TEST(DeathRisk, RisesAsAFallNearsLava) {
  const Map map = lava_gap();
  EXPECT_EQ(risk_on(map, {.position = {22, 4}}), 0);
  const float high = risk_on(map, {.position = {22, 10}});
  EXPECT_GT(high, 0);
  EXPECT_GT(risk_on(map, {.position = {22, 12}, .velocity = {0, 10}}), high + 0.3F);
  EXPECT_EQ(risk_on(map, {.position = {10, 12}, .velocity = {0, 10}}), 0);
}

TEST(DeathRisk, IsNoneWhenBrakingOrCarryingOnMissesTheLava) {
  const Map map = lava_gap();
  EXPECT_EQ(risk_on(map, {.position = {18, 11}, .velocity = {12, 0}}), 0);
  EXPECT_EQ(risk_on(map, {.position = {22, 11}, .velocity = {12, 0}}), 0);
}

TEST(DeathRisk, IsNoneOnAMoverOverLava) {
  EXPECT_EQ(risk_on(lava_gap(), {.position = {22, 12}, .mover = 0, .stance = Stance::grounded}), 0);
}

TEST(DeathRisk, CountsAHazardOnlyIfItIsOnWhenTheBodyGetsThere) {
  Map map = test::room(50, 14);
  map.hazards.push_back({{{30, 1}, {31, 13}}, to_ticks(1), {to_ticks(4)}});
  const Body flying{.position = {25, 6}, .velocity = {35, 0}};
  EXPECT_GT(risk_on(map, flying, 0), 0.5F);
  EXPECT_EQ(risk_on(map, flying, to_ticks(2)), 0);
  EXPECT_GT(risk_on(map, flying, to_ticks(4) - 4), 0.5F);
  EXPECT_EQ(risk_on(map, {.position = {25, 6}, .velocity = {12, 0}}), 0);

  map.hazards[0].on_ticks = to_ticks(4);
  EXPECT_GT(risk_on(map, flying, to_ticks(2)), 0.5F);
}

TEST(DeathRisk, CountsAFallOutOfReachOfEveryHold) {
  Map map = test::room(40, 60);
  test::paint(map, 0, 12, 40, 48, Tile::empty);
  EXPECT_EQ(risk_on(map, {.position = {20, 4}}), 0);
  EXPECT_GT(risk_on(map, {.position = {20, 22}, .velocity = {0, 30}}), 0.5F);
}

}  // namespace
}  // namespace rb::lookahead
