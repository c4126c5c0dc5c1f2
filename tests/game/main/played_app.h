// The whole client on SDL's dummy display, played by a test one frame at a time.
#pragma once

#include <SDL.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <functional>
#include <optional>
#include <string>

#include "engine/core/folders.h"
#include "game/app/app.h"
#include "game/main/server_launcher.h"
#include "tests/support/process.h"

namespace rb::app {

class PlayedApp : public testing::Test {
 protected:
  PlayedApp() {
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
      setenv(variable, home.path().c_str(), 1);
    for (const char* variable : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"})
      setenv(variable, "dummy", 1);
    home.write("ropeburn/settings.toml",
               format_settings(
                   {.window_width = 480, .window_height = 270, .effects = view::EffectLevel::low}));
  }

  void launch() {
    app.reset();
    Services services = launcher.services();
    services.start_local_server = [this](const MatchSetup& setup,
                                         const std::optional<Hosting>& hosting) {
      asked = setup;
      auto started = launcher.start(stand_in.value_or(setup), hosting);
      server = started.get();
      return started;
    };
    app.emplace("", net::Conditions(), std::move(services));
    frame();
  }
  void launch_past_the_welcome() {
    progress::ProfileStore(data_folder() / "profile.toml").record({.training_offered = true});
    launch();
  }

  /// Frames are long, so that few need to be drawn.
  void frame(int count = 1) {
    for (int i = 0; i < count; ++i) app->frame(now += 0.1);
  }
  bool play_until(const std::function<bool()>& done) {
    return test::eventually([&] {
      frame();
      return done();
    });
  }
  bool play_until_page(std::string_view page) {
    return play_until([&] { return app->page() == page; });
  }
  static void hold(SDL_Scancode key, bool down) {
    SDL_Event event{.key = {.type = Uint32(down ? SDL_KEYDOWN : SDL_KEYUP),
                            .state = Uint8(down),
                            .keysym = {key, SDL_GetKeyFromScancode(key)}}};
    SDL_PushEvent(&event);
  }
  void press(SDL_Scancode key) {
    hold(key, true);
    frame();
    hold(key, false);
    frame();
  }
  /// Whether the page has an item with this title. If so, it now has the focus.
  bool focus(std::string_view title) {
    context().ui.set_focus(title);
    frame();
    return context().ui.focus() == title;
  }
  void choose(std::string_view title) {
    ASSERT_TRUE(focus(title)) << "'" << app->page() << "' has no " << title;
    press(SDL_SCANCODE_RETURN);
  }
  void open_match_menu() {
    ASSERT_TRUE(
        play_until([&] { return server->command("status").find("Player") != std::string::npos; }));
    frame(4);
    press(SDL_SCANCODE_ESCAPE);
    ASSERT_EQ(app->page(), "match");
  }
  Context& context() { return app->context(); }
  static progress::Profile stored_profile() {
    return progress::ProfileStore(data_folder() / "profile.toml").profile();
  }
  /// Writes a course that is finished by running to the right for half a second.
  std::string write_sprint(const Path& name) const {
    return home
        .write(name, R"({"type": "map", "orientation": "orthogonal", "width": 10, "height": 6,
      "tilewidth": 1, "tileheight": 1, "tilesets": [], "layers": [
        {"type": "objectgroup", "name": "ground", "objects": [
          {"id": 1, "x": 0, "y": 5, "width": 10, "height": 1}]},
        {"type": "objectgroup", "name": "items", "objects": [
          {"id": 2, "type": "start", "x": 2, "y": 5, "point": true},
          {"id": 3, "type": "goal", "x": 7, "y": 5, "point": true}]}]})")
        .string();
  }

  test::ScratchFolder home;
  ServerLauncher launcher{{.bind = "127.0.0.1", .port = 0, .countdown = 0},
                          server::Log([](server::Log::Level, const std::string&) {})};
  MatchSetup asked;  ///< The last that the client asked for.
  /// Played in its place, if set, since a real match is too long for a test.
  std::optional<MatchSetup> stand_in;
  LocalServer* server = nullptr;
  std::optional<App> app;
  double now = 0;
};

}  // namespace rb::app
