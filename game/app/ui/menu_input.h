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

class MenuInput {
 public:
  /// One command a frame, so that quick presses keep their order. A held direction repeats.
  MenuCommand next(const platform::Devices& devices, float seconds);
  void clear();

 private:
  std::deque<MenuCommand> waiting_;
  platform::Control repeating_;
  float until_repeat_ = 0;
};

}  // namespace rb::app
