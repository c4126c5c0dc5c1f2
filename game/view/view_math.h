// Easing, rotation and repeatable noise for drawing. The simulation must not use these.
#pragma once

#include <numbers>

#include "engine/core/geometry.h"
#include "engine/core/random.h"

namespace rb::view {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float saturated(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr float smoothstep(float from, float to, float value) {
  const float t = saturated((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// Exponential smoothing: the share of a gap to close in `seconds`, the same at any frame rate.
inline float damping(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

inline float fract(double value) { return float(value - std::floor(value)); }
/// A sine wave from -1 to 1, with `phase` in cycles. It stays precise when `time` is large.
inline float wave(double time, double hertz, float phase = 0) {
  return std::sin(2 * pi * fract(time * hertz + phase));
}

/// Angles are radians, clockwise on the screen.
inline Vec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline float angle_of(Vec2 v) { return std::atan2(v.y, v.x); }
/// Rotated 90 degrees clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
/// Rotated by the angle of the unit vector `by`.
constexpr Vec2 rotated(Vec2 v, Vec2 by) { return by * v.x + perpendicular(by) * v.y; }

/// A generator seeded by a grid position, so that the same position always looks the same.
constexpr Random random_at(int x, int y, std::uint64_t seed = 0) {
  return Random(Random(seed ^ (std::uint64_t(std::uint32_t(x)) << 32 | std::uint32_t(y))).next());
}

/// Value noise from -1 to 1, with features about one unit wide.
inline float noise(Vec2 p) {
  const int x = int(std::floor(p.x));
  const int y = int(std::floor(p.y));
  const auto corner = [&](int dx, int dy) { return random_at(x + dx, y + dy).uniform(-1, 1); };
  const float sideways = smoothstep(0, 1, p.x - float(x));
  return mix(mix(corner(0, 0), corner(1, 0), sideways), mix(corner(0, 1), corner(1, 1), sideways),
             smoothstep(0, 1, p.y - float(y)));
}

}  // namespace rb::view
