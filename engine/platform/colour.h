// Colours for drawing.
#pragma once

#include <algorithm>
#include <cstdint>

namespace rb::platform {

/// Each part is from 0 to 1. Alpha is straight, not premultiplied.
struct Colour {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;

  constexpr Colour faded(float by) const { return {r, g, b, a * by}; }
  constexpr Colour shaded(float by) const { return {r * by, g * by, b * by, a}; }
  constexpr float luma() const { return 0.299F * r + 0.587F * g + 0.114F * b; }
  friend bool operator==(Colour, Colour) = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t bits, float alpha = 1) {
  return {float(bits >> 16 & 255) / 255, float(bits >> 8 & 255) / 255, float(bits & 255) / 255,
          alpha};
}

constexpr Colour blend(Colour from, Colour to, float t) {
  return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t, from.b + (to.b - from.b) * t,
          from.a + (to.a - from.a) * t};
}

/// A colour as textures and vertices store it.
struct Pixel {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend bool operator==(Pixel, Pixel) = default;
};

constexpr Pixel to_pixel(Colour colour) {
  const auto byte = [](float part) {
    return std::uint8_t(std::clamp(int(part * 510) + 1, 0, 511) / 2);
  };
  return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

constexpr Colour to_colour(Pixel pixel) {
  constexpr float unit = 1.0F / 255;
  return {pixel.r * unit, pixel.g * unit, pixel.b * unit, pixel.a * unit};
}

}  // namespace rb::platform
