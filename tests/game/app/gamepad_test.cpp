#include <SDL.h>
#include <gmock/gmock.h>

#include <thread>

#include "engine/platform/window_system.h"
#include "game/app/app.h"
#include "tests/support/process.h"

// fontconfig keeps a little of its configuration for good.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

namespace rb::app {
namespace {

TEST(Gamepad, AloneChangesASettingAndQuits) {
  const test::ScratchFolder home;
  const Path file = home.write("ropeburn/settings.toml",
                               format_settings({.window_width = 480, .window_height = 270}));
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
    setenv(variable, home.path().c_str(), 1);
  for (const char* variable : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) setenv(variable, "dummy", 1);
  App app("", {}, {});
  std::jthread player([](const std::stop_token& stop) {
    constexpr Uint8 down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr Uint8 a = SDL_CONTROLLER_BUTTON_A;
    constexpr Uint8 b = SDL_CONTROLLER_BUTTON_B;
    const auto push = [](SDL_Event event) { SDL_PushEvent(&event); };
    // A few frames pass, so that no frame gets two presses.
    const auto await_frames = [&] {
      for (int frame = 0; frame < 3; ++frame) {
        push({.type = SDL_USEREVENT});
        test::eventually(
            [&] { return stop.stop_requested() || SDL_HasEvent(SDL_USEREVENT) == SDL_FALSE; });
      }
    };
    constexpr Uint8 next_tab = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    for (const Uint8 button : {b, down, down, down, down, down, a, next_tab, a, b, b, a}) {
      await_frames();
      push({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button, .state = SDL_PRESSED}});
      push({.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
    }
  });
  EXPECT_EQ(platform::run_frames([&](bool visible) { return app.run_frame(visible); }), 0);
  EXPECT_FALSE(read_settings(file).settings.name_plates);
}

}  // namespace
}  // namespace rb::app
