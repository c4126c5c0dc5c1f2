// A direction, quantised so that every machine turns it into the same vector.
#pragma once

#include <cstdint>

#include "engine/core/geometry.h"

namespace rb {

/// Tenths of a degree: 0 right, 900 up.
struct Aim {
  static constexpr int steps = 3600;
  std::uint16_t tenths = 0;  ///< Below `steps`.

  friend bool operator==(Aim, Aim) = default;
};

Aim aim_from_degrees(float degrees);
constexpr float degrees(Aim aim) { return float(aim.tenths) / 10; }

/// Of unit length, in map coordinates: up is negative y.
Vec2 direction(Aim aim);
/// The aim nearest to the vector; right for the zero vector.
Aim aim_along(Vec2 vector);

/// The shorter way round, in tenths of a degree; positive is anticlockwise.
constexpr int turn_between(Aim from, Aim to) {
  return (to.tenths - from.tenths + Aim::steps * 3 / 2) % Aim::steps - Aim::steps / 2;
}
constexpr Aim turned(Aim aim, int tenths) {
  return {std::uint16_t(((aim.tenths + tenths) % Aim::steps + Aim::steps) % Aim::steps)};
}
constexpr Aim turned_toward(Aim from, Aim to, int most_tenths) {
  return turned(from, std::clamp(turn_between(from, to), -most_tenths, most_tenths));
}

}  // namespace rb
