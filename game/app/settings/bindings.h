// What a player can do, and which controls do it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/devices.h"

namespace rb::app {

/// Up to `restart` they are in the order of the bits of Buttons.
enum class Action {
  left,
  right,
  up,
  down,
  jump,
  hook,
  fire,
  reload,
  weapon1,
  weapon2,
  weapon3,
  weapon4,
  weapon5,
  restart,
  next_weapon,
  previous_weapon,
  emote,
  scoreboard,
  chat,
  team_chat,
  vote_yes,
  vote_no,
  net_graph,
  fullscreen,
  screenshot,
};
inline constexpr int action_count = int(Action::screenshot) + 1;

/// As the settings file spells it.
std::string_view action_name(Action action);
std::string_view action_title(Action action);

/// A control does at most one action.
class Bindings {
 public:
  /// Two for the keyboard and mouse, then two for a gamepad.
  using Slots = std::array<platform::Control, 4>;
  static constexpr int first_pad_slot = 2;

  /// The defaults.
  Bindings();

  const Slots& slots(Action action) const { return slots_[int(action)]; }
  /// Takes the control away from whatever had it. An empty control clears the slot. Returns the
  /// other action that has lost it, if any.
  std::optional<Action> bind(Action action, int slot, platform::Control control);

  /// `player` is one of those at this machine, numbered from 0.
  bool held(Action action, const platform::Devices& devices, int player = 0) const;
  int presses(Action action, const platform::Devices& devices, int player = 0) const;
  /// Of the action's first control on a pad, or else on the keyboard and mouse.
  std::string label(Action action, bool pad) const;

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::array<Slots, action_count> slots_;
};

/// Escape and Start always open the menu, so that no binding can lock a player in.
bool is_reserved(platform::Control control);

}  // namespace rb::app
