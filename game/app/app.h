// The client's window and its loop: the current screen, the menus over it, and the settings.
#pragma once

#include "engine/platform/gui.h"
#include "game/app/context.h"
#include "game/client/replay_player.h"

namespace rb::app {

class App {
 public:
  /// Throws Error when there is no display, or an asset is missing. With a `name`, the player goes
  /// by it for this run only.
  App(const std::string& name, const net::Conditions& conditions, Services services);

  Context& context() { return context_; }
  /// Has it quit once a screenshot is saved, `after` seconds from now.
  void quit_with_screenshot(const Path& file, double after);
  /// Plays and shows one frame in real time. Returns the exit status once the player has quit.
  std::optional<int> run_frame(bool visible);
  /// Takes input and draws one frame, at `now` seconds on a steady clock.
  void frame(double now);
  /// The same while nothing can be drawn: a local match pauses, and a remote one keeps its seat.
  void hidden_frame(double now);
  /// The name of the menu that is on top; empty when none is open.
  std::string_view page() const { return menus_.empty() ? "" : menus_.back()->name(); }
  /// The match or replay that is open, or null.
  const Screen* screen() const { return screen_.get(); }

 private:
  view::View make_view() { return {window_.renderer(), sound_player_, artwork_, themes_}; }
  void poll_events();
  void update_couch();
  void show_toast(std::string text);
  void apply_settings();
  void save_settings();
  void draw_backdrop();
  void draw_interface();
  void apply_requests();
  void show_reports();
  void take_screenshot();

  Path assets_;
  SettingsFile file_;
  Settings settings_;
  std::string given_name_;
  Settings applied_;  ///< The settings that the window was last given.
  view::Artwork artwork_;
  view::Themes themes_;
  client::ReplayPlayer backdrop_;
  platform::Window window_;
  platform::Devices devices_;
  Couch couch_{devices_};
  platform::Gui gui_;
  view::SoundPlayer sound_player_;
  std::array<view::View, max_local_players> views_;
  view::Icons icons_;
  Ui ui_;
  client::Browser browser_;
  progress::ProfileStore profile_;
  progress::BestRuns best_runs_;
  BotRuns bot_runs_;
  progress::Ladder ladder_;
  Context context_;
  std::unique_ptr<Screen> screen_;
  std::vector<std::unique_ptr<Menu>> menus_;
  std::vector<std::string> reports_;  ///< About stored progress. They wait for the main menu.
  std::string toast_;
  double toast_until_ = 0;
  double save_at_ = 0;
  Path last_screenshot_;
  double last_screenshot_at_ = 0;
};

}  // namespace rb::app
