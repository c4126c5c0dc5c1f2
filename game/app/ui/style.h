// The interface's colours and fonts, and helpers that cut boxes up to lay it out.
#pragma once

#include "engine/core/geometry.h"
#include "engine/platform/colour.h"
#include "engine/platform/fonts.h"

namespace rb::app {

using platform::Colour;
using platform::rgb;

namespace ink {
inline constexpr Colour night = rgb(0x0D0C16);
inline constexpr Colour panel = rgb(0x151423, 0.93F);
inline constexpr Colour glass = rgb(0x0D0C16, 0.66F);  ///< Behind the HUD.
inline constexpr Colour row = rgb(0xC9C4FF, 0.06F);
inline constexpr Colour edge = rgb(0xC9C4FF, 0.16F);
inline constexpr Colour text = rgb(0xF8F0DF);
inline constexpr Colour dim = rgb(0xADA8C0);
inline constexpr Colour faint = rgb(0x716D88);
inline constexpr Colour ember = rgb(0xFF7D2E);
inline constexpr Colour gold = rgb(0xFFCB52);
inline constexpr Colour good = rgb(0x7EE08A);
inline constexpr Colour bad = rgb(0xFF5563);
inline constexpr Colour armor = rgb(0x66C8FF);
inline constexpr Colour power = rgb(0xD58BFF);
}  // namespace ink

struct Type {
  platform::Face face;
  float size;

  constexpr Type scaled(float by) const { return {face, size * by}; }
};

/// The display face has Latin letters only, so what players typed is set in the others.
namespace type {
using platform::Face;
inline constexpr Type small{Face::text, 15};
inline constexpr Type body{Face::text, 18};
inline constexpr Type tiny{Face::strong, 13};
inline constexpr Type label{Face::strong, 15};
inline constexpr Type strong{Face::strong, 18};
inline constexpr Type large{Face::strong, 26};
inline constexpr Type button{Face::display, 20};
inline constexpr Type heading{Face::display, 28};
inline constexpr Type title{Face::display, 44};
inline constexpr Type huge{Face::display, 96};  ///< Capitals and digits only.
}  // namespace type

constexpr Box box_at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
constexpr Box box_around(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
constexpr Box inset(Box box, float x, float y) {
  return {box.min + Vec2{x, y}, box.max - Vec2{x, y}};
}
constexpr Vec2 left_of(Box box, float in = 0) { return {box.min.x + in, box.centre().y}; }
constexpr Vec2 right_of(Box box, float in = 0) { return {box.max.x - in, box.centre().y}; }

/// Each takes a strip off `box`, and then a gap, and returns the strip.
constexpr Box cut_top(Box& box, float height, float gap = 0) {
  const Box strip{box.min, {box.max.x, box.min.y + height}};
  box.min.y += height + gap;
  return strip;
}
constexpr Box cut_bottom(Box& box, float height, float gap = 0) {
  const Box strip{{box.min.x, box.max.y - height}, box.max};
  box.max.y -= height + gap;
  return strip;
}
constexpr Box cut_left(Box& box, float width, float gap = 0) {
  const Box strip{box.min, {box.min.x + width, box.max.y}};
  box.min.x += width + gap;
  return strip;
}
constexpr Box cut_right(Box& box, float width, float gap = 0) {
  const Box strip{{box.max.x - width, box.min.y}, box.max};
  box.max.x -= width + gap;
  return strip;
}

constexpr float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }
/// From 0 to 1, quick at first.
constexpr float ease_out(float t) {
  return 1 - (1 - saturate(t)) * (1 - saturate(t)) * (1 - saturate(t));
}
/// The opacity of something `age` seconds old that lasts for `life`.
constexpr float fade_in_out(float age, float life) {
  return saturate(age / 0.12F) * saturate((life - age) / 0.4F);
}

}  // namespace rb::app
