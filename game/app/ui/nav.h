// Turns keys and pad controls into the few commands that menus understand.
#pragma once

#include <deque>

#include "engine/platform/devices.h"

namespace rb::app {

/// `menu` is Escape or Start: it opens the menu in a match, and is `back` anywhere else.
enum class Nav { none, up, down, left, right, accept, back, menu, previous_tab, next_tab, extra };

class NavReader {
 public:
  /// One command a frame, so that quick presses keep their order. A held direction repeats.
  Nav next(const platform::Devices& devices, float seconds);
  void clear();

 private:
  std::deque<Nav> waiting_;
  platform::Control repeating_;
  float until_repeat_ = 0;
};

}  // namespace rb::app
