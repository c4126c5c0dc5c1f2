#include "engine/platform/texture.h"

#include <SDL_render.h>
#include <fmt/core.h>

#include <numeric>

#include "engine/core/error.h"
#include "engine/platform/image.h"

namespace rb::platform {

Texture::Texture(SDL_Renderer* renderer, const Image& image, Sampling sampling)
    : texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC,
                                 image.width(), image.height())),
      size_{float(image.width()), float(image.height())} {
  // The channels are in the screen's order, so a software renderer need not swap them to draw.
  std::vector<Pixel> pixels(image.pixels().begin(), image.pixels().end());
  for (Pixel& pixel : pixels) std::swap(pixel.r, pixel.b);
  if (!texture_ ||
      SDL_UpdateTexture(get(), nullptr, pixels.data(), image.width() * int(sizeof(Pixel))) != 0) {
    throw Error(fmt::format("cannot make a texture of {} x {} pixels: {}", image.width(),
                            image.height(), SDL_GetError()));
  }
  SDL_SetTextureBlendMode(get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(
      get(), sampling == Sampling::smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

void Texture::Destroy::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

TextureAtlas pack(SDL_Renderer* renderer, std::span<const Image> images, Sampling sampling) {
  constexpr int gap = 2;
  std::vector<std::size_t> order(images.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return images[a].height() > images[b].height();
  });
  int width = 1;
  double area = 0;
  for (const Image& image : images) {
    width = std::max(width, image.width() + 2 * gap);
    area += double(image.width() + gap) * (image.height() + gap);
  }
  width = std::max(width, int(std::sqrt(area) * 1.2));

  // Shelf packing: the images are placed in rows, the tallest first.
  std::vector<Vec2> corners(images.size());
  int x = gap;
  int y = gap;
  int height = gap;
  for (const std::size_t index : order) {
    const Image& image = images[index];
    if (x + image.width() + gap > width) {
      x = gap;
      y = height;
    }
    corners[index] = {float(x), float(y)};
    x += image.width() + gap;
    height = std::max(height, y + image.height() + gap);
  }

  Image whole(width, height);
  for (std::size_t index = 0; index < images.size(); ++index) {
    const Image& image = images[index];
    for (int row = 0; row < image.height(); ++row) {
      std::copy_n(&image.at(0, row), image.width(),
                  &whole.at(int(corners[index].x), int(corners[index].y) + row));
    }
  }
  TextureAtlas atlas{Texture(renderer, whole, sampling), {}};
  const auto uv = [&](Vec2 pixel) { return Vec2{pixel.x / width, pixel.y / height}; };
  for (std::size_t index = 0; index < images.size(); ++index) {
    const Vec2 size{float(images[index].width()), float(images[index].height())};
    atlas.sprites.push_back(
        {atlas.texture.get(), {uv(corners[index]), uv(corners[index] + size)}, size.x / size.y});
  }
  return atlas;
}

}  // namespace rb::platform
