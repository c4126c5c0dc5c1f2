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
  std::uint8_t ticks = 0;

  friend bool operator==(Stretch, Stretch) = default;
};

/// Its last stretch is held until the body lands.
class Program {
 public:
  static constexpr int max_stretches = 24;

  /// This program with one more stretch, of 1 to 255 ticks. A full program stays as it is.
  [[nodiscard]] constexpr Program then(int ticks, Buttons buttons, Aim aim = {}) const {
    Program longer = *this;
    if (count_ < max_stretches) {
      longer.stretches_[longer.count_++] = {buttons, aim, std::uint8_t(ticks)};
    }
    return longer;
  }

  constexpr std::span<const Stretch> stretches() const { return {stretches_.data(), count_}; }
  friend bool operator==(const Program&, const Program&) = default;

 private:
  std::array<Stretch, max_stretches> stretches_{};
  std::uint8_t count_ = 0;
};

}  // namespace rb::nav
