#include "game/app/play/hints.h"

#include <gmock/gmock.h>

#include "game/app/hud/hud_context.h"

namespace rb::app {
namespace {

TEST(Hints, TheHookIsTaughtFromTheFirstFrame) {
  EXPECT_THAT(hints_to_show({}), testing::ElementsAre(Hint::run, Hint::hook));
  EXPECT_THAT(hints_to_show({true, true, false, false}), testing::ElementsAre(Hint::hook));
  EXPECT_THAT(hints_to_show({true, true, true, false}), testing::ElementsAre(Hint::wall_jump));
  EXPECT_THAT(hints_to_show({true, true, true, true}), testing::IsEmpty());
}

TEST(Hints, StayAboveTheGaugesInAnyWindow) {
  for (const Vec2 canvas : {Vec2{640, 400}, Vec2{960, 540}, Vec2{1280, 720}, Vec2{1720, 720}}) {
    const HintLayout layout = hint_layout(canvas);
    EXPECT_LE(layout.lowest_line + layout.spacing / 2, canvas.y - gauges_height) << canvas.y;
    EXPECT_EQ(layout.small_type, canvas.y < 720) << canvas.y;
  }
}

}  // namespace
}  // namespace rb::app
