// A move as data: a few stretches of held buttons. Nothing in it knows where it leads.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/movement/input.h"

namespace rb::nav {

struct Stretch {
  Buttons buttons = 0;
  Aim aim;  ///< Matters only where the stretch presses hook or fire.
  std::uint16_t ticks = 0;

  friend bool operator==(Stretch, Stretch) = default;
};

/// Its last stretch is held until the body lands.
class Program {
 public:
  static constexpr int max_stretches = 72;
  /// What an edge may hold: the rest is room for a run-up.
  static constexpr int max_edge_stretches = max_stretches - 2;

  /// Lengthens the last stretch when the buttons are the same. A full program stays as it is.
  constexpr void add(int ticks, Buttons buttons, Aim aim = {}) {
    if (ticks <= 0) return;
    if (count_ > 0 && stretches_[count_ - 1].buttons == buttons) {
      stretches_[count_ - 1].ticks += ticks;
    } else if (count_ < max_stretches) {
      stretches_[count_++] = {buttons, aim, std::uint16_t(ticks)};
    }
  }
  constexpr void add(std::span<const Stretch> more) {
    for (const Stretch& stretch : more) add(stretch.ticks, stretch.buttons, stretch.aim);
  }
  /// This program with one more stretch.
  [[nodiscard]] constexpr Program then(int ticks, Buttons buttons, Aim aim = {}) const {
    Program longer = *this;
    longer.add(ticks, buttons, aim);
    return longer;
  }

  constexpr std::span<const Stretch> stretches() const { return {stretches_.data(), count_}; }
  friend bool operator==(const Program&, const Program&) = default;

 private:
  std::array<Stretch, max_stretches> stretches_{};
  std::uint8_t count_ = 0;
};

/// Whether the stretch at `index` presses a button that needs the aim.
constexpr bool takes_aim(std::span<const Stretch> stretches, std::size_t index) {
  const Buttons before = index > 0 ? stretches[index - 1].buttons : 0;
  return (stretches[index].buttons & ~before & (button::hook | button::fire)) != 0;
}

}  // namespace rb::nav
