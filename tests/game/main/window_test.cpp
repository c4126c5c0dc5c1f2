// The real programs under Xvfb, driven through xdotool.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/app/settings/settings.h"
#include "game/client/replay_player.h"
#include "tests/support/process.h"

namespace rb::app {
namespace {

using test::eventually;

class Desktop : public testing::Test {
 protected:
  /// With no audio device, which the game must do without.
  ChildOptions options(std::vector<std::string> arguments) const {
    ChildOptions made = test::at_home(home, std::move(arguments));
    made.environment.insert(made.environment.end(), {{"DISPLAY", display_},
                                                     {"SDL_VIDEODRIVER", "x11"},
                                                     {"SDL_AUDIODRIVER", "absent"},
                                                     // The graphics driver keeps what it allocates.
                                                     {"ASAN_OPTIONS", "detect_leaks=0"}});
    return made;
  }
  std::string xdotool(std::string_view words) const {
    const std::vector<std::string_view> parts = split(words, ' ');
    return test::run_child("xdotool", options({parts.begin(), parts.end()})).output;
  }
  /// Returns once a frame has been drawn after each key, so that a slow machine misses none.
  void press(std::string_view keys) const {
    for (const std::string_view key : split(keys, ' ')) {
      xdotool(fmt::format("key {}", key));
      screenshot();
    }
  }
  /// Empty when none has been saved within `seconds`.
  std::string try_screenshot(double seconds) const {
    const Path folder = home.path() / "data/ropeburn/screenshots";
    std::error_code absent;
    std::filesystem::remove_all(folder, absent);
    xdotool("key F12");
    std::string png;
    eventually(
        [&] {
          for (const auto& file : std::filesystem::directory_iterator(folder, absent)) {
            if (file.path().extension() == ".png") png = read_file(file, 1 << 24);
          }
          return !png.empty();
        },
        seconds);
    return png;
  }
  std::string screenshot() const {
    std::string png = try_screenshot(test::patience_seconds);
    EXPECT_FALSE(png.empty());
    return png;
  }
  void chat(const std::string& line) const {
    // Nothing shows that the box has opened, so this waits longer than a few frames have just
    // taken.
    const double began = platform::clock_seconds();
    screenshot();
    xdotool(fmt::format("key t sleep {:.1f}", 0.5 + 2 * (platform::clock_seconds() - began)));
    test::run_child("xdotool", options({"type", line}));
    xdotool("key Return");
    // The screenshot key does nothing until the box has closed.
    EXPECT_TRUE(eventually([&] { return !try_screenshot(1).empty(); }));
  }
  void await_window() const {
    EXPECT_TRUE(
        eventually([&] { return !xdotool("search --onlyvisible --name Ropeburn").empty(); }));
    xdotool("mousemove 600 60");
    EXPECT_TRUE(
        eventually([&] { return xdotool("getwindowfocus getwindowname") == "Ropeburn\n"; }));
    screenshot();
  }
  Settings stored() const { return read_settings(settings_file).settings; }

  test::ScratchFolder home;
  const Path settings_file = home.write(
      "config/ropeburn/settings.toml",
      format_settings({.window_width = 640, .window_height = 360, .record_replays = true}));

 private:
  ChildProcess xvfb_{
      "Xvfb", {{"-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset"}}};
  std::string display_ =
      ":" + xvfb_.read_line(ChildProcess::Stream::output, test::patience_seconds).value();
};

TEST_F(Desktop, APlayerGoesFromTheMenuThroughAMatchAndKeepsASetting) {
  ChildProcess game(test::program_path("ropeburn"), options({}));
  await_window();
  press("Escape Return");
  const Path replays = home.path() / "data/ropeburn/replays";
  ASSERT_TRUE(eventually([&] { return exists(replays); }));
  // The hints note in the settings what the player has done.
  ASSERT_TRUE(eventually([&] {
    xdotool(
        "keydown d keydown space mousedown 1 mousedown 3 sleep 0.5 keyup d keyup space mouseup 3 "
        "keydown a sleep 0.5 keyup a mouseup 1");
    return stored().learned[int(Hint::run)] && stored().learned[int(Hint::jump)];
  }));
  for (const char* line : {"/Login hunter2", "/logn hunter2", "hello"}) chat(line);
  xdotool("keydown Tab sleep 1");
  EXPECT_GT(screenshot().size(), 100'000) << "a picture this plain lacks its textures";
  xdotool("keyup Tab");
  press("Escape Up Return Up Return Next Return Escape Escape");
  xdotool("key Return");
  EXPECT_EQ(game.wait(test::patience_seconds), 0) << game.read_all(ChildProcess::Stream::errors);
  EXPECT_FALSE(stored().name_plates);

  client::ReplayPlayer replay(client::list_replays(replays).at(0).path);
  bool fired = false;
  std::string said;
  while (replay.position() < replay.entry().seconds) {
    replay.update(0.02);
    for (const protocol::ChatLine& line : replay.take_chat()) said += line.text + "\n";
    for (const Event& event : replay.scene().events)
      fired |= event.kind == EventKind::fired && event.actor == replay.scene().viewer;
  }
  EXPECT_TRUE(fired);
  EXPECT_THAT(said, testing::HasSubstr("hello\n"));
  // The server answers a command that it does not know with its help.
  EXPECT_THAT(said, testing::Not(testing::ContainsRegex("hunter2|/vote map")));

  const Path png = home.path() / "menu.png";
  EXPECT_EQ(test::run_child(test::program_path("ropeburn"),
                            options({"--screenshot", png, "--after", "1.5"}))
                .status,
            0);
  EXPECT_TRUE(exists(png));
  EXPECT_FALSE(stored().name_plates);
}

TEST_F(Desktop, TheLabOpensAMap) {
  const Path png = home.path() / "lab.png";
  EXPECT_EQ(test::run_child(test::program_path("ropeburn-lab"),
                            options({"lift", "--screenshot", png, "--after", "1"}))
                .status,
            0);
  EXPECT_TRUE(exists(png));
}

}  // namespace
}  // namespace rb::app
