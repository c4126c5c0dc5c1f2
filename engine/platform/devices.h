// The keyboard, the mouse and every gamepad, as the controls that are down.
#pragma once

#include <array>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "engine/platform/control.h"
#include "engine/platform/window.h"

union SDL_Event;

namespace rb::platform {

/// Gamepads may come and go at any time. A control is down while any gamepad holds it.
class Devices {
 public:
  explicit Devices(const Window& window);
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Forgets the presses of the last frame.
  void begin_frame() { presses_.clear(); }
  void handle(const SDL_Event& event);

  bool held(Control control) const;
  /// What went down in this frame, in order, even if it is up again by now.
  std::span<const Control> presses() const { return presses_; }
  bool pressed(Control control) const;

  /// In pixels.
  Vec2 pointer() const { return pointer_; }
  /// Each part is from -1 to 1, with y down. Of several gamepads, the one pushed furthest counts.
  Vec2 left_stick() const { return stick(0); }
  Vec2 right_stick() const { return stick(2); }
  /// Whether a gamepad was touched more recently than the keyboard or the mouse.
  bool pad_in_use() const { return pad_in_use_; }
  bool focused() const { return focused_; }

 private:
  struct Pad {
    std::set<Control> held;
    std::array<float, 6> axes{};  ///< In SDL's order.
  };

  void set(std::set<Control>& held, Control control, bool down);
  void move_axis(Pad& pad, int axis, float value);
  Vec2 stick(int x_axis) const;
  void unplug(int pad_id);
  void release_all();

  const Window& window_;
  std::map<int, Pad> pads_;  ///< By SDL's instance id.
  std::set<Control> held_;   ///< On the keyboard and mouse.
  std::vector<Control> presses_;
  Vec2 pointer_;
  bool pad_in_use_ = false;
  bool focused_ = true;
};

}  // namespace rb::platform
