#include "bots/lookahead/rough_forecast.h"

#include <gmock/gmock.h>

#include "bots/lookahead/forecast.h"
#include "bots/nav/crawler.h"
#include "engine/core/random.h"
#include "game/map/load.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

using test::paint;
using test::room;

struct Forecasts {
  explicit Forecasts(const Map& map) : terrain(map), grid(terrain, *nav::crawl(terrain).graph) {}

  Vec2 rough(const Body& body, Tick ticks) const {
    return RoughForecast(body, 0, grid).centre_at(ticks);
  }
  /// How far the rough forecast is from the simulated one.
  float error(const Body& body, Tick ticks) const {
    Surroundings around;
    return distance(rough(body, ticks),
                    Forecast(visible_part(body), 0, terrain, around).at(ticks).centre());
  }

  Terrain terrain;
  tactics::TravelGrid grid;
};

TEST(RoughForecast, LandsOnAPlatformAndRisesThroughOne) {
  Map map = room(30, 20);
  paint(map, 10, 12, 10, 1, Tile::platform);
  const Forecasts forecasts(map);
  EXPECT_FLOAT_EQ(forecasts.rough({.position = {15, 8}}, 36).y, 12 - body_height / 2);
  EXPECT_LT(forecasts.error({.position = {15, 14}, .velocity = {0, -24}}, 21), 0.3);
}

TEST(RoughForecast, StopsAtAWallAndAboveLava) {
  Map map = room(30, 12);
  paint(map, 5, 11, 6, 1, Tile::lava);
  const Forecasts forecasts(map);
  Body runner = body_at({26, 11}, forecasts.terrain, {});
  runner.velocity.x = 12;
  EXPECT_NEAR(forecasts.rough(runner, 36).x, 28.5, 0.5);
  EXPECT_LT(forecasts.rough({.position = {8, 8}}, 36).y, 11);
}

TEST(RoughForecast, IsUsuallyWithinABodysHeightOfTheSimulationOnEveryArena) {
  for (const char* name : {"foundry", "glacier", "shrine", "skyway"}) {
    const Forecasts forecasts(load_map(name).map);
    Random random(7);
    int near = 0;
    int tried = 0;
    for (const Spawn& spawn : forecasts.terrain.map().spawns) {
      Body body = body_at(spawn.position, forecasts.terrain, {});
      for (int press = 0; press < 60 && body.life_state == LifeState::alive; ++press, ++tried) {
        near += int(forecasts.error(body, 21) < body_height);
        const auto tool = Buttons(random.chance(0.5F) ? button::hook : button::jump);
        const Input input{Buttons(button::toward(random.between(-1, 1)) | tool),
                          turned({}, random.between(200, 1600))};
        for (int tick = 0; tick < 9; ++tick) body = step(body, input, forecasts.terrain, {});
      }
    }
    EXPECT_GT(near, 0.85 * tried) << name;
  }
}

}  // namespace
}  // namespace rb::lookahead
