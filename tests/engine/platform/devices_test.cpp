#include "engine/platform/devices.h"

#include <gtest/gtest.h>

#include "tests/engine/platform/offscreen.h"

namespace rb::platform {
namespace {

class TwoPads : public testing::Test {
 protected:
  static constexpr int first = 10;
  static constexpr int second = 11;
  static constexpr Control run_right = pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
  static constexpr Control jump = pad_button(SDL_CONTROLLER_BUTTON_A);

  void tilt(int pad, Uint8 axis, float value) {
    devices.handle({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                              .which = pad,
                              .axis = axis,
                              .value = Sint16(value * SDL_JOYSTICK_AXIS_MAX)}});
  }
  void set_jump(int pad, bool down) {
    devices.handle({.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                .which = pad,
                                .button = SDL_CONTROLLER_BUTTON_A,
                                .state = Uint8(down)}});
  }
  void unplug(int pad) {
    devices.handle({.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = pad}});
  }

  Window window = test::offscreen_window(480, 270);
  Devices devices{window};
};

TEST_F(TwoPads, TheDriftOfAnIdleOneNeitherReleasesADirectionNorMovesTheAim) {
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 1);
  tilt(first, SDL_CONTROLLER_AXIS_RIGHTY, -1);
  devices.begin_frame();
  for (Uint8 axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) tilt(second, axis, 0.05F);
  EXPECT_TRUE(devices.held(run_right));
  EXPECT_EQ(devices.left_stick(), (Vec2{1, 0}));
  EXPECT_EQ(devices.right_stick(), (Vec2{0, -1}));

  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 0.98F);
  EXPECT_TRUE(devices.presses().empty()) << "a stick that stayed over was pressed again";
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 0);
  EXPECT_FALSE(devices.held(run_right));
}

TEST_F(TwoPads, OneThatIsAssignedMovesOnlyItsOwnPlayer) {
  tilt(second, SDL_CONTROLLER_AXIS_LEFTX, 1);
  devices.assign(second, 2);
  EXPECT_TRUE(devices.presses().empty());
  EXPECT_TRUE(devices.held(run_right, 2));
  EXPECT_FALSE(devices.held(run_right, 0));
  EXPECT_EQ(devices.left_stick(0), Vec2{});
  EXPECT_FALSE(devices.pad_in_use(0));
}

TEST_F(TwoPads, TheDeadZoneSaysHowFarAStickMustGo) {
  devices.set_dead_zone(0.6F);
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 0.5F);
  EXPECT_FALSE(devices.held(run_right));
  devices.set_dead_zone(0.05F);
  tilt(second, SDL_CONTROLLER_AXIS_LEFTX, 0.1F);
  EXPECT_TRUE(devices.held(run_right));
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 0);
  tilt(second, SDL_CONTROLLER_AXIS_LEFTX, 0);
  EXPECT_FALSE(devices.held(run_right));
}

TEST_F(TwoPads, AButtonIsDownUntilBothHaveLetGo) {
  set_jump(first, true);
  set_jump(second, true);
  set_jump(second, false);
  EXPECT_TRUE(devices.held(jump));
  set_jump(first, false);
  EXPECT_FALSE(devices.held(jump));
}

TEST_F(TwoPads, UnpluggingOneReleasesOnlyWhatItHeld) {
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 1);
  set_jump(second, true);
  unplug(second);
  EXPECT_TRUE(devices.held(run_right));
  EXPECT_FALSE(devices.held(jump));
  EXPECT_TRUE(devices.pad_in_use());
  unplug(first);
  EXPECT_FALSE(devices.held(run_right));
  EXPECT_FALSE(devices.pad_in_use());
}

TEST_F(TwoPads, LosingTheFocusReleasesBothAndTheKeyboard) {
  tilt(first, SDL_CONTROLLER_AXIS_LEFTX, 1);
  set_jump(second, true);
  devices.handle(
      {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.scancode = SDL_SCANCODE_D}}});
  devices.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  for (const Control control : {run_right, jump, key(SDL_SCANCODE_D)})
    EXPECT_FALSE(devices.held(control)) << control_name(control);
  EXPECT_EQ(devices.left_stick(), Vec2{});
}

}  // namespace
}  // namespace rb::platform
