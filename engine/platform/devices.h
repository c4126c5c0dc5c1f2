// The keyboard, the mouse and every gamepad, as the controls that are down.
#pragma once

#include <array>
#include <set>
#include <span>
#include <vector>

#include "engine/platform/control.h"
#include "engine/platform/window.h"

union SDL_Event;

namespace rb::platform {

/// Gamepads may come and go at any time, and all act as one.
class Devices {
 public:
  explicit Devices(const Window& window);
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Forgets the presses of the last frame.
  void begin_frame() { presses_.clear(); }
  void handle(const SDL_Event& event);

  bool held(Control control) const { return held_.contains(control); }
  /// What went down in this frame, in order, even if it is up again by now.
  std::span<const Control> presses() const { return presses_; }
  bool pressed(Control control) const;
  /// Everything counts as up until it is next pressed.
  void release_all();

  /// In pixels.
  Vec2 pointer() const { return pointer_; }
  /// Each part from -1 to 1, y down.
  Vec2 left_stick() const { return {axes_[0], axes_[1]}; }
  Vec2 right_stick() const { return {axes_[2], axes_[3]}; }
  /// Whether a gamepad was touched more recently than the keyboard or the mouse.
  bool pad_in_use() const { return pad_in_use_; }
  bool focused() const { return focused_; }

 private:
  void set(Control control, bool down);
  void move_axis(int axis, float value);
  void unplug(int pad);

  const Window& window_;
  std::set<int> pads_;  ///< SDL's instance ids.
  std::set<Control> held_;
  std::vector<Control> presses_;
  std::array<float, 6> axes_{};
  Vec2 pointer_;
  bool pad_in_use_ = false;
  bool focused_ = true;
};

}  // namespace rb::platform
