// A picture that the renderer holds, and a part of one.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/core/geometry.h"

struct SDL_Renderer;
struct SDL_Texture;

namespace rb::platform {

class Image;

/// Part of a texture, with straight alpha. It is valid for as long as the texture is.
struct Sprite {
  SDL_Texture* texture = nullptr;
  Box uv{{0, 0}, {1, 1}};
  float aspect = 1;  ///< Width over height.
};

/// `exact` suits a picture drawn pixel for pixel, and costs a software renderer much less.
enum class Sampling : bool { smooth, exact };

/// Must be destroyed before its renderer.
class Texture {
 public:
  Texture() = default;
  /// Throws Error when the renderer refuses it.
  Texture(SDL_Renderer* renderer, const Image& image, Sampling sampling = Sampling::smooth);

  /// Null for an empty texture.
  SDL_Texture* get() const { return texture_.get(); }
  /// In pixels.
  Vec2 size() const { return size_; }
  Sprite sprite() const { return {get(), {{0, 0}, {1, 1}}, size_.y > 0 ? size_.x / size_.y : 1}; }

 private:
  struct Destroy {
    void operator()(SDL_Texture* texture) const;
  };
  std::unique_ptr<SDL_Texture, Destroy> texture_;
  Vec2 size_;
};

/// Many pictures in one texture, so that drawing them takes one batch.
struct TextureAtlas {
  Texture texture;
  std::vector<Sprite> sprites;  ///< In the order of the images.
};

TextureAtlas pack(SDL_Renderer* renderer, std::span<const Image> images,
                  Sampling sampling = Sampling::smooth);

}  // namespace rb::platform
