// The buttons held for one tick: the only handle on a body, for people and bots alike.
#pragma once

#include <cstdint>

#include "game/movement/aim.h"

namespace rb {

using Buttons = std::uint16_t;

namespace button {
inline constexpr Buttons left = 1 << 0;
inline constexpr Buttons right = 1 << 1;
inline constexpr Buttons up = 1 << 2;
inline constexpr Buttons down = 1 << 3;
inline constexpr Buttons jump = 1 << 4;
inline constexpr Buttons hook = 1 << 5;
inline constexpr Buttons fire = 1 << 6;
inline constexpr Buttons reload = 1 << 7;
/// weapon2 to weapon5 are the next four bits.
inline constexpr Buttons weapon1 = 1 << 8;
/// Goes back to the start of a race. It does nothing in other modes.
inline constexpr Buttons restart = 1 << 13;
inline constexpr int count = 14;
inline constexpr Buttons movement = left | right | up | down | jump | hook;

/// Left for a negative side, right for a positive one.
constexpr Buttons toward(int side) { return side < 0 ? left : side > 0 ? right : 0; }
}  // namespace button

struct Input {
  Buttons buttons = 0;
  Aim aim;
  /// The sender was looking at the others as they stood this many ticks before the state that this
  /// input advances.
  std::uint8_t rewind = 0;

  constexpr bool holds(Buttons any) const { return (buttons & any) != 0; }
  /// -1 left, 1 right, 0 neither or both.
  constexpr int side() const { return int(holds(button::right)) - int(holds(button::left)); }
  /// -1 up, 1 down, 0 neither or both.
  constexpr int vertical() const { return int(holds(button::down)) - int(holds(button::up)); }
  friend bool operator==(Input, Input) = default;
};

}  // namespace rb
