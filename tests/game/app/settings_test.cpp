#include "game/app/settings/settings.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <numbers>

#include "engine/platform/audio.h"
#include "engine/platform/devices.h"
#include "game/app/menus/menus.h"
#include "game/map/load.h"
#include "game/view/camera.h"
#include "game/view/theme.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb::app {
namespace {

using testing::HasSubstr;

TEST(Settings, ComeBackAsTheyWereStored) {
  Settings settings;
  settings.player = {"100% \"##x\" \\ é", 0x123456, 0};
  settings.shake = 0;
  settings.player.outfit = {4, 3, 2, 1};
  settings.identity(3) = {"Di", 0x654321, 0xFFFFFF, false, {11, 5, 7, 8}};
  settings.move_dead_zone = 10;
  settings.aim_assist = false;
  settings.match.mode = Mode::team_rounds;
  settings.match.outbreak = {250, 0.35F, Difficulty::hard};
  settings.bindings.bind(Action::jump, 1, platform::key(SDL_SCANCODE_BACKSLASH));
  const ReadSettings read = parse_settings(format_settings(settings), "settings.toml");
  EXPECT_THAT(read.problems, testing::IsEmpty());
  EXPECT_EQ(read.settings, settings);
}

TEST(Settings, FromBeforeTheRestartKeyKeepAControlThatIsNowItsDefault) {
  const ReadSettings read = parse_settings("version = 1\n[bindings]\nhook = ['key:F']", "old.toml");
  EXPECT_THAT(read.problems, testing::IsEmpty());
  EXPECT_EQ(read.settings.bindings.label(Action::hook, false), "F");
  EXPECT_EQ(read.settings.bindings.label(Action::restart, false), "Backspace");
}

TEST(Settings, SayWhichActionABindingWasTakenFrom) {
  Bindings bindings;
  EXPECT_EQ(rebind(bindings, Action::jump, 1, platform::key(SDL_SCANCODE_J)), "");
  EXPECT_EQ(rebind(bindings, Action::jump, 0, platform::key(SDL_SCANCODE_J)), "");
  EXPECT_EQ(rebind(bindings, Action::hook, 1, platform::key(SDL_SCANCODE_A)),
            "A was taken from \"Run left\".");
  EXPECT_EQ(rebind(bindings, Action::hook, 1, platform::key(SDL_SCANCODE_R)),
            "R was taken from \"Reload\", which now has no key.");
}

TEST(Settings, ADamagedFileIsKeptAsideReportedAndReplaced) {
  const test::ScratchFolder folder;
  const Path path = folder.write("settings.toml", "[[[ oops");
  SettingsFile file(path);
  file.save();
  EXPECT_THAT(file.report(), HasSubstr("settings.toml"));
  EXPECT_EQ(file.settings(), Settings());
  EXPECT_THAT(read_settings(path).problems, testing::IsEmpty());
  std::vector<std::string> contents;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
    contents.push_back(read_file(entry, 1 << 20));
  EXPECT_THAT(contents, testing::Contains("[[[ oops"));
}

TEST(Camera, ShowsTheSameWorldInAnyWindowAndAimsRightAtAnyScale) {
  for (const Vec2 window :
       {Vec2{1280, 720}, Vec2{1920, 1080}, Vec2{2560, 1440}, Vec2{3440, 1440}, Vec2{600, 900}}) {
    const view::Camera camera{.screen = view::letterbox(window)};
    EXPECT_LT(distance(camera.to_world(window / 2), view_size / 2), 0.1F);
    EXPECT_LT(distance(camera.to_world(camera.screen.max), view_size), 0.1F);
  }
}

TEST(Assets, EveryArenasThemeExistsAndAMissingFolderIsNamed) {
  const view::Themes themes(test::source_folder() / "assets");
  for (const std::string& name : stock_maps()) {
    const std::string theme = load_map(name).map.theme;
    EXPECT_EQ(themes.find(theme).name, theme);
  }
  EXPECT_THAT(test::refusal([] { view::Themes("no-such-assets"); }), HasSubstr("no-such-assets"));
}

TEST(Audio, TheLimiterKeepsALoudMixFromClippingAndLeavesAQuietOneAlone) {
  for (const float loudness : {0.5F, 9.0F}) {
    std::vector<float> mix(9600);
    for (std::size_t i = 0; i < mix.size(); ++i) mix[i] = loudness * std::sin(float(i) / 20);
    platform::Limiter().process(mix);
    EXPECT_NEAR(std::ranges::max(mix), std::min(loudness, platform::Limiter::ceiling), 0.01);
  }
}

struct Devices : testing::Test {
  static platform::WindowOptions hidden() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return {.allow_offscreen = true};
  }
  void pump() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices.handle(event);
  }

  platform::Window window{hidden()};
  platform::Devices devices{window};
  Bindings bindings;
};

TEST_F(Devices, LosingFocusReleasesEveryButton) {
  devices.handle(
      {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_A, SDLK_q}}});
  EXPECT_TRUE(bindings.held(Action::left, devices));
  devices.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  EXPECT_FALSE(bindings.held(Action::left, devices));
}

TEST_F(Devices, APadWorksAgainAfterReplugging) {
  for (int plugging = 0; plugging < 2; ++plugging) {
    const int pad = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    pump();
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad)),
                                 SDL_CONTROLLER_BUTTON_A, 1);
    pump();
    EXPECT_TRUE(bindings.held(Action::jump, devices));
    SDL_JoystickDetachVirtual(pad);
    pump();
    EXPECT_FALSE(bindings.held(Action::jump, devices));
  }
}

}  // namespace
}  // namespace rb::app
