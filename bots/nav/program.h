// A move as data: a few holds of held buttons. Nothing in it knows where it leads.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/movement/input.h"

namespace rb::nav {

struct ButtonHold {
  Buttons buttons = 0;
  Aim aim;  ///< Matters only where the hold presses hook or fire.
  std::uint16_t ticks = 0;

  friend bool operator==(ButtonHold, ButtonHold) = default;
};

/// Its last hold is held until the body lands.
class Program {
 public:
  static constexpr int max_holds = 72;
  /// What an edge may hold: the rest is room for a run-up.
  static constexpr int max_edge_holds = max_holds - 2;

  /// Lengthens the last hold when the buttons are the same. A full program stays as it is.
  constexpr void add(int ticks, Buttons buttons, Aim aim = {}) {
    if (ticks <= 0) return;
    if (count_ > 0 && holds_[count_ - 1].buttons == buttons) {
      holds_[count_ - 1].ticks += ticks;
    } else if (count_ < max_holds) {
      holds_[count_++] = {buttons, aim, std::uint16_t(ticks)};
    }
  }
  constexpr void add(std::span<const ButtonHold> more) {
    for (const ButtonHold& hold : more) add(hold.ticks, hold.buttons, hold.aim);
  }
  /// This program with one more hold.
  [[nodiscard]] constexpr Program then(int ticks, Buttons buttons, Aim aim = {}) const {
    Program longer = *this;
    longer.add(ticks, buttons, aim);
    return longer;
  }

  constexpr std::span<const ButtonHold> holds() const { return {holds_.data(), count_}; }
  friend bool operator==(const Program&, const Program&) = default;

 private:
  std::array<ButtonHold, max_holds> holds_{};
  std::uint8_t count_ = 0;
};

/// Whether the hold at `index` presses a button that needs the aim.
constexpr bool takes_aim(std::span<const ButtonHold> holds, std::size_t index) {
  const Buttons before = index > 0 ? holds[index - 1].buttons : 0;
  return (holds[index].buttons & ~before & (button::hook | button::fire)) != 0;
}

}  // namespace rb::nav
