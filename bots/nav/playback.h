// Turns a program into one Input a tick, with an aim that turns at a limited rate.
#pragma once

#include <algorithm>
#include <optional>

#include "bots/nav/program.h"

namespace rb::nav {

/// A turn rate at which the aim is anywhere at once.
inline constexpr int instant_turn = Aim::steps;

/// A coming press of hook or fire, and where the aim must then point.
struct Press {
  int in_ticks = 0;
  Aim aim;
};

/// A position in a list of holds, which must outlive it.
class Playback {
 public:
  Playback() = default;
  explicit Playback(std::span<const ButtonHold> holds) : holds_(holds) { find_press(); }

  struct Controls {
    Buttons buttons = 0;
    /// Set while the next press is so near that the aim may need all the time left to get there.
    std::optional<Aim> aim;
  };

  /// The next tick's controls. If the aim does not get round in time, the press goes where it is.
  Controls next(Aim aim, int turn_rate) {
    if (holds_.empty()) return {};
    Controls controls{holds_[std::min(index_, holds_.size() - 1)].buttons};
    if (pressing_) {
      if (press_.in_ticks * turn_rate <= Aim::steps / 2) {
        controls.aim = turned_toward(aim, press_.aim, turn_rate);
      }
      if (--press_.in_ticks < 0) pressing_ = false;
    }
    if (!finished() && ++into_ >= holds_[index_].ticks) {
      ++index_;
      into_ = 0;
    }
    if (controls.aim && !pressing_) find_press();
    return controls;
  }

  /// Whether every hold has had its ticks.
  bool finished() const { return index_ >= holds_.size(); }
  std::optional<Press> next_press() const {
    return pressing_ ? std::optional(press_) : std::nullopt;
  }
  /// Whether the rest of the program fires the gun.
  bool fires() const {
    return std::ranges::any_of(holds_.subspan(index_),
                               [](ButtonHold hold) { return (hold.buttons & button::fire) != 0; });
  }

 private:
  void find_press() {
    int ticks = -into_;
    for (std::size_t i = index_; i < holds_.size(); ticks += holds_[i++].ticks) {
      if (ticks >= 0 && takes_aim(holds_, i)) {
        press_ = {ticks, holds_[i].aim};
        pressing_ = true;
        return;
      }
    }
  }

  std::span<const ButtonHold> holds_;
  std::size_t index_ = 0;
  int into_ = 0;  ///< Ticks played of the hold at `index_`.
  Press press_;
  bool pressing_ = false;  ///< Whether `press_` is still to come.
};

}  // namespace rb::nav
