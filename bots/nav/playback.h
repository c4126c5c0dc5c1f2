// Turns a program into one Input a tick, with an aim that turns at a limited rate.
#pragma once

#include <optional>

#include "bots/nav/program.h"

namespace rb::nav {

/// A turn rate at which the aim is anywhere at once.
inline constexpr int instant_turn = Aim::steps;

struct Press {
  int in_ticks = 0;
  Aim aim;
};

/// A place in a program.
class Playback {
 public:
  Playback() = default;
  explicit Playback(const Program& program) : program_(program) { find_press(); }

  struct Controls {
    Buttons buttons = 0;
    /// Set while the next press is near enough that the aim may need all the time left.
    std::optional<Aim> aim;
  };

  /// The next tick's buttons. A press that the aim does not reach in time goes where it then is.
  Controls next(Aim aim, int turn_rate) {
    const std::span<const ButtonHold> holds = program_.holds();
    if (holds.empty()) return {};
    Controls controls{holds[std::min(index_, holds.size() - 1)].buttons};
    if (press_) {
      if (press_->in_ticks * turn_rate <= Aim::steps / 2) {
        controls.aim = turned_toward(aim, press_->aim, turn_rate);
      }
      if (--press_->in_ticks < 0) press_.reset();
    }
    if (!finished() && ++into_ >= holds[index_].ticks) {
      ++index_;
      into_ = 0;
    }
    if (controls.aim && !press_) find_press();
    return controls;
  }

  /// Whether every hold has had its ticks.
  bool finished() const { return index_ >= program_.holds().size(); }
  const std::optional<Press>& next_press() const { return press_; }
  /// Whether the rest of the program fires the gun.
  bool fires() const {
    return std::ranges::any_of(program_.holds().subspan(index_),
                               [](ButtonHold s) { return (s.buttons & button::fire) != 0; });
  }

 private:
  void find_press() {
    const std::span<const ButtonHold> holds = program_.holds();
    int ticks = -into_;
    for (std::size_t i = index_; i < holds.size(); ticks += holds[i++].ticks) {
      if (ticks >= 0 && takes_aim(holds, i)) {
        press_ = {ticks, holds[i].aim};
        return;
      }
    }
  }

  Program program_;
  std::size_t index_ = 0;
  int into_ = 0;
  std::optional<Press> press_;
};

}  // namespace rb::nav
