// Points and boxes, in tiles: x right, y down. Only + - * / and sqrt, so equal on every machine.
#pragma once

#include <algorithm>
#include <cmath>

namespace rb {

struct Vec2 {
  float x = 0;
  float y = 0;

  friend bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
  friend constexpr Vec2 operator/(Vec2 a, float s) { return {a.x / s, a.y / s}; }
  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
  constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
  constexpr Vec2& operator*=(float s) { return *this = *this * s; }
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
constexpr Vec2 mix(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }

/// The zero vector stays zero.
inline Vec2 normalised(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec2{};
}

/// Moves `value` toward `target` by at most `limit`.
constexpr float approach(float value, float target, float limit) {
  return value < target ? std::min(value + limit, target) : std::max(value - limit, target);
}

constexpr int sign(float value) { return int(value > 0) - int(value < 0); }

struct Box {
  Vec2 min;  ///< Top left.
  Vec2 max;  ///< Bottom right.

  friend bool operator==(const Box&, const Box&) = default;
  constexpr Vec2 centre() const { return (min + max) * 0.5F; }
  constexpr Vec2 size() const { return max - min; }
  constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
  constexpr Box grown(float by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
  constexpr bool contains(Vec2 p) const {
    return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
  }
  constexpr Vec2 nearest(Vec2 p) const {
    return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)};
  }
};

/// Boxes that only touch do not overlap.
constexpr bool overlap(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

constexpr Box enclosing(const Box& a, const Box& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

}  // namespace rb
