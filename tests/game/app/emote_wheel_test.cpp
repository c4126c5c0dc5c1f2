// Choosing an emote.
#include "game/app/play/emote_wheel.h"

#include <gtest/gtest.h>

#include "game/view/view_math.h"

namespace rb::app {
namespace {

TEST(EmoteWheel, LettingGoSendsWhatWasPointedAtOnce) {
  EmoteWheel wheel;
  for (int emote = 0; emote < emote_count; ++emote) {
    for (const float off : {-0.35F, 0.35F}) {
      EXPECT_FALSE(wheel.update(true, view::heading(view::pi / 4 * float(emote - 2) + off)));
      EXPECT_TRUE(wheel.is_open());
      EXPECT_EQ(wheel.update(false, {}), Emote(emote));
      EXPECT_FALSE(wheel.update(false, {1, 0}));
      EXPECT_FALSE(wheel.is_open());
    }
  }
}

TEST(EmoteWheel, GoingBackToTheMiddleOrCancellingSendsNothing) {
  EmoteWheel wheel;
  wheel.update(true, {1, 0});
  wheel.update(true, {0.2F, 0});
  EXPECT_FALSE(wheel.update(false, {}));
  wheel.update(true, {1, 0});
  wheel.cancel();
  EXPECT_FALSE(wheel.update(false, {1, 0}));
}

}  // namespace
}  // namespace rb::app
