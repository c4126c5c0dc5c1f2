// The keyboard, the mouse and every gamepad, as the controls that each player holds down.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "engine/platform/control.h"
#include "engine/platform/window.h"

union SDL_Event;

namespace rb::platform {

/// SDL's instance id. A gamepad gets a new one each time that it is plugged in.
using PadId = int;
inline constexpr PadId no_pad = -1;

/// Players at one machine are numbered from 0. This stands for all of them together.
inline constexpr int any_player = -1;

struct Press {
  Control control;
  int player = 0;
  PadId pad = no_pad;
};

struct PadEvent {
  enum class Kind : std::uint8_t { plugged, unplugged, start_pressed };
  Kind kind = Kind::plugged;
  PadId pad = no_pad;
  /// Who was playing with it. It is empty for a spare gamepad.
  std::optional<int> user;
  std::string model;  ///< The same each time that a gamepad is plugged in.
};

/// Gamepads may come and go at any time. Player 0 has the keyboard, the mouse, and every gamepad
/// that has not been assigned to another player.
class Devices {
 public:
  explicit Devices(const Window& window);
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Forgets the presses and events of the last frame.
  void begin_frame();
  void handle(const SDL_Event& event);

  bool held(Control control, int player = any_player) const;
  /// What went down in this frame, in order, even if it is up again by now.
  std::span<const Press> presses() const { return presses_; }
  bool pressed(Control control) const;
  std::span<const PadEvent> pad_events() const { return pad_events_; }

  /// In pixels.
  Vec2 pointer() const { return pointer_; }
  /// Each part is from -1 to 1, with y down. Of several gamepads, the one pushed furthest counts.
  Vec2 left_stick(int player = any_player) const { return stick(0, player); }
  Vec2 right_stick(int player = any_player) const { return stick(2, player); }
  /// Whether the player touched a gamepad more recently than the keyboard or the mouse.
  bool pad_in_use(int player = any_player) const;
  /// Whether a gamepad is plugged in that nobody is playing with.
  bool has_spare_pad() const;
  bool focused() const { return focused_; }

  /// Gives a gamepad to a player, and drops what it has pressed in this frame.
  void assign(PadId pad, int player);
  /// How far the left stick must be pushed sideways to count as pressed, from 0 to 1.
  void set_dead_zone(float share) { dead_zone_ = share; }
  /// Shakes the gamepad that the player is using, if any. Each motor's strength is from 0 to 1.
  void rumble(int player, float low, float high, float seconds) const;

 private:
  struct Pad {
    std::set<Control> held;
    std::array<float, 6> axes{};  ///< In SDL's order.
    int player = 0;
    std::string model;
  };

  void set(PadId pad, Control control, bool down);
  void move_axis(PadId id, int axis, float value);
  Vec2 stick(int x_axis, int player) const;
  std::optional<int> user_of(PadId pad) const;
  void plug(int device_index);
  void unplug(PadId pad);
  void release_all();

  const Window& window_;
  std::map<PadId, Pad> pads_;
  std::set<Control> held_;  ///< On the keyboard and mouse.
  std::vector<Press> presses_;
  std::vector<PadEvent> pad_events_;
  Vec2 pointer_;
  /// What player 0 touched last: a gamepad, no_pad for the keyboard or mouse, or nothing yet.
  std::optional<PadId> first_device_;
  bool pad_in_use_ = false;
  bool focused_ = true;
  float dead_zone_ = 0.35F;
};

}  // namespace rb::platform
