// A move as data: which buttons to hold, and for how long. Nothing in it says where it leads.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/movement/input.h"

namespace rb::nav {

struct ButtonHold {
  Buttons buttons = 0;
  Aim aim;  ///< Matters only when this hold presses hook or fire.
  std::uint16_t ticks = 0;

  friend bool operator==(ButtonHold, ButtonHold) = default;
};

/// Enough to wall-jump up the tallest map, or to swing across the widest.
inline constexpr int max_program_holds = 8192;

/// A list of holds. When it is played, the last one is kept up until the body lands.
class Program {
 public:
  Program() = default;
  explicit Program(std::vector<ButtonHold> holds) : holds_(std::move(holds)) {}

  /// Lengthens the last hold when the buttons are the same.
  void add(int ticks, Buttons buttons, Aim aim = {}) {
    if (ticks <= 0) return;
    if (!holds_.empty() && holds_.back().buttons == buttons) {
      holds_.back().ticks += ticks;
    } else {
      holds_.push_back({buttons, aim, std::uint16_t(ticks)});
    }
  }
  void add(std::span<const ButtonHold> more) {
    for (const ButtonHold& hold : more) add(hold.ticks, hold.buttons, hold.aim);
  }
  /// This program with one more hold.
  [[nodiscard]] Program then(int ticks, Buttons buttons, Aim aim = {}) const {
    Program longer = *this;
    longer.add(ticks, buttons, aim);
    return longer;
  }

  std::span<const ButtonHold> holds() const { return holds_; }
  friend bool operator==(const Program&, const Program&) = default;

 private:
  std::vector<ButtonHold> holds_;
};

/// Whether the hold at `index` presses a button that needs the aim.
constexpr bool takes_aim(std::span<const ButtonHold> holds, std::size_t index) {
  const Buttons before = index > 0 ? holds[index - 1].buttons : 0;
  return (holds[index].buttons & ~before & (button::hook | button::fire)) != 0;
}

}  // namespace rb::nav
