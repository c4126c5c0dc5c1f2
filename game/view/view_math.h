// Curves, turns and repeatable noise, for pictures only: none of this touches the simulation.
#pragma once

#include <numbers>

#include "engine/core/geometry.h"
#include "engine/core/random.h"

namespace rb::view {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float saturated(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr float ramp(float from, float to, float value) {
  const float t = saturated((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// The share of a gap to close in `seconds`, so that easing looks the same at any frame rate.
inline float easing(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

inline float fraction_of(double value) { return float(value - std::floor(value)); }
/// From -1 to 1, `hertz` times a second; `phase` is in turns. Smooth however late the time is.
inline float wave(double time, double hertz, float phase = 0) {
  return std::sin(2 * pi * fraction_of(time * hertz + phase));
}

/// Angles are radians, clockwise on the screen.
inline Vec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline float angle_of(Vec2 v) { return std::atan2(v.y, v.x); }
/// A quarter turn clockwise.
constexpr Vec2 across(Vec2 v) { return {-v.y, v.x}; }
/// Turned as far as `by`, a unit vector, is from pointing right.
constexpr Vec2 rotated(Vec2 v, Vec2 by) { return by * v.x + across(by) * v.y; }

/// Random numbers that belong to a place.
constexpr Random random_at(int x, int y, std::uint64_t seed = 0) {
  return Random(Random(seed ^ (std::uint64_t(std::uint32_t(x)) << 32 | std::uint32_t(y))).next());
}

/// Smooth, from -1 to 1, with about one bump to a unit.
inline float noise(Vec2 p) {
  const int x = int(std::floor(p.x));
  const int y = int(std::floor(p.y));
  const auto corner = [&](int dx, int dy) { return random_at(x + dx, y + dy).uniform(-1, 1); };
  const float sideways = ramp(0, 1, p.x - float(x));
  return mix(mix(corner(0, 0), corner(1, 0), sideways), mix(corner(0, 1), corner(1, 1), sideways),
             ramp(0, 1, p.y - float(y)));
}

}  // namespace rb::view
