// Gathers quads, and hands them to the renderer in as few calls as it can.
#pragma once

#include <array>
#include <vector>

#include "engine/platform/colour.h"
#include "engine/platform/texture.h"

namespace rb::platform {

enum class Blend : std::uint8_t { opaque, normal, additive };

struct Vertex {
  Vec2 position;
  Pixel colour;
  Vec2 uv;
};

/// The corners are in order around the shape, clockwise or anticlockwise.
using Quad = std::array<Vertex, 4>;

class SpriteBatch {
 public:
  explicit SpriteBatch(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// From now on a position is drawn at the pixel `position * scale + offset`.
  void set_transform(Vec2 offset, float scale) {
    offset_ = offset;
    scale_ = scale;
  }
  /// With a null texture the quad is plain colour.
  void add(SDL_Texture* texture, Blend blend, const Quad& quad);
  void add(const Sprite& sprite, Blend blend, const Box& box, Colour tint = {});
  /// Call before anything else uses the renderer, and before a texture in use is destroyed.
  void flush();

 private:
  SDL_Renderer* renderer_;
  SDL_Texture* texture_ = nullptr;
  Blend blend_ = Blend::normal;
  Vec2 offset_;
  float scale_ = 1;
  std::vector<Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace rb::platform
