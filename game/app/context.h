// The interfaces of menus and screens, and the context that the app passes to them.
#pragma once

#include "engine/net/transport.h"
#include "engine/platform/devices.h"
#include "game/app/couch/couch.h"
#include "game/app/hud/hud_context.h"
#include "game/app/race/bot_runs.h"
#include "game/app/services.h"
#include "game/app/settings/settings.h"
#include "game/app/ui/ui.h"
#include "game/client/browser/browser.h"
#include "game/progress/best_runs.h"
#include "game/progress/ladder.h"
#include "game/progress/profile_store.h"

namespace rb::app {

struct Context;

/// One page of the menus.
class Menu {
 public:
  Menu() = default;
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  virtual ~Menu() = default;

  virtual std::string_view name() const = 0;
  virtual void show(Context& context) = 0;
  /// Whose gamepad works it.
  virtual int player() const { return platform::any_player; }
};

/// A match or a replay. It keeps running while a menu is open over it.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Advances by one frame and draws the world. Returns false when there is none to draw yet.
  virtual bool update(Context& context) = 0;
  /// Is called in place of `update` while nothing can be drawn, as in a hidden tab.
  virtual void update_hidden(Context& /*context*/) {}
  /// Whether people at other machines are, or may be, in it.
  virtual bool is_shared() const { return false; }
  /// Draws the HUD and prompts, and takes their input. It is not called while a menu is open.
  virtual void draw_overlay(Context& context) = 0;
  /// Draws what must stay in sight while a menu is open, behind that menu.
  virtual void draw_behind_menu(Context& /*context*/) {}
};

struct Context {
  platform::Window& window;
  platform::Devices& devices;
  Couch& couch;
  Ui& ui;
  std::span<view::View> views;  ///< One for each player at this machine.
  view::View& view;             ///< The first of them.
  view::Icons& icons;
  Settings& settings;
  client::Browser& browser;
  progress::ProfileStore& profile;
  progress::BestRuns& best_runs;
  BotRuns& bot_runs;
  const progress::Ladder& ladder;
  net::Conditions conditions;
  Services services;

  double now = 0;
  float seconds = 0;  ///< Since the last frame.
  bool in_menu = false;
  /// Set by a menu that is waiting for a control to bind, so that no other use is made of it.
  bool binding = false;
  /// Set on each frame by a screen that draws a crosshair. The system's pointer is then hidden, and
  /// kept inside these pixels.
  std::optional<Box> aim_area;
  std::optional<int> exit_status;

  /// What menus and screens have asked for in this frame; the app does it afterwards, in this
  /// order.
  struct Requests {
    bool leave = false;   ///< Close the screen, and go to the main menu.
    bool resume = false;  ///< Close every menu, and go back to the screen.
    bool back = false;
    std::unique_ptr<Screen> start;
    std::unique_ptr<Menu> open;
  } requests;

  HudContext hud() const { return {ui.paint(), icons}; }
  /// `player` is one of those at this machine, numbered from 0.
  bool pressed(Action action, int player = 0) const {
    return !binding && settings.bindings.presses(action, devices, player) > 0;
  }
  bool held(Action action, int player = 0) const {
    return settings.bindings.held(action, devices, player);
  }
  std::string label(Action action, int player = 0) const {
    return settings.bindings.label(action, devices.pad_in_use(player));
  }
  /// Whether the player's controls go to a menu or into a text, and not to the match.
  bool is_busy(int player) const {
    return in_menu || (player == 0 && ui.typing()) || ui.keyboard_entry() != nullptr;
  }
  view::ViewOptions view_options() const {
    return {float(settings.shake) / 100, settings.effects, float(settings.camera_lead) / 100};
  }
};

}  // namespace rb::app
