#include "bots/lookahead/forecast.h"

#include <gmock/gmock.h>

#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

TEST(Forecast, AHookThatIsSeenInFlightGoesOnToPullItsThrower) {
  const Terrain terrain(test::room(40, 20));
  const Input thrown{button::hook, aim_from_degrees(90)};
  Body body = step({.position = {20, 12}}, thrown, terrain, {});
  ASSERT_EQ(body.hook.state, HookState::flying);
  Surroundings around;
  Forecast forecast(visible_part(body), 0, terrain, around);
  for (int tick = 0; tick < 20; ++tick) body = step(body, thrown, terrain, {});
  EXPECT_LT(body.position.y, 11);
  EXPECT_EQ(forecast.at(20).position, body.position);
}

}  // namespace
}  // namespace rb::lookahead
