// Turns keys and pad controls into the few commands that menus understand.
#pragma once

#include <deque>

#include "engine/platform/devices.h"

namespace rb::app {

/// `menu` is Escape or Start: it opens the menu in a match, and is `back` anywhere else.
enum class MenuCommand {
  none,
  up,
  down,
  left,
  right,
  accept,
  back,
  menu,
  previous_tab,
  next_tab,
  extra
};

bool steers_menus(platform::Control control);

class MenuInput {
 public:
  /// One command a frame, so that quick presses keep their order. A held direction repeats.
  /// It heeds the keyboard, and the gamepads of `player`.
  MenuCommand next(const platform::Devices& devices, int player, float seconds);
  /// Who gave the last command.
  int player() const { return player_; }
  void clear();

 private:
  std::deque<platform::Press> waiting_;
  int player_ = 0;
  platform::Control repeating_;
  float until_repeat_ = 0;
};

}  // namespace rb::app
