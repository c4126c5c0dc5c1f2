#include "engine/platform/sprite_batch.h"

#include <SDL_render.h>

namespace rb::platform {

void SpriteBatch::add(SDL_Texture* texture, Blend blend, const Quad& quad) {
  if (texture != texture_ || blend != blend_) flush();
  texture_ = texture;
  blend_ = blend;
  for (Vertex vertex : quad) {
    vertex.position = vertex.position * scale_ + offset_;
    vertices_.push_back(vertex);
  }
}

void SpriteBatch::add(const Sprite& sprite, Blend blend, const Box& box, Colour tint) {
  const Pixel colour = to_pixel(tint);
  const Box& uv = sprite.uv;
  add(sprite.texture, blend,
      {{{box.min, colour, uv.min},
        {{box.max.x, box.min.y}, colour, {uv.max.x, uv.min.y}},
        {box.max, colour, uv.max},
        {{box.min.x, box.max.y}, colour, {uv.min.x, uv.max.y}}}});
}

void SpriteBatch::flush() {
  if (vertices_.empty()) return;
  const std::size_t index_count = vertices_.size() / 4 * 6;
  while (indices_.size() < index_count) {
    const int first = int(indices_.size() / 6 * 4);
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
  }
  constexpr std::array modes{SDL_BLENDMODE_NONE, SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD};
  if (texture_ != nullptr) {
    SDL_SetTextureBlendMode(texture_, modes[int(blend_)]);
  } else {
    SDL_SetRenderDrawBlendMode(renderer_, modes[int(blend_)]);
  }
  static_assert(sizeof(Pixel) == sizeof(SDL_Color));
  const Vertex& first = vertices_.front();
  constexpr int stride = sizeof(Vertex);
  SDL_RenderGeometryRaw(renderer_, texture_, &first.position.x, stride,
                        reinterpret_cast<const SDL_Color*>(&first.colour), stride, &first.uv.x,
                        stride, int(vertices_.size()), indices_.data(), int(index_count),
                        sizeof(int));
  vertices_.clear();
}

}  // namespace rb::platform
