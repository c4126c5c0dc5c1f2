#include "engine/platform/image.h"

#include <SDL_image.h>
#include <fmt/core.h>

#include <memory>

#include "engine/core/error.h"

namespace rb::platform {
namespace {

constexpr std::size_t max_drawing_bytes = std::size_t{4} << 20;
constexpr float max_side_pixels = 8192;

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

Error damaged(const Path& path, std::string_view why) {
  return Error(fmt::format("{}: not a usable SVG drawing: {}", path.string(), why));
}

Box view_box_of(const std::string& text, const Path& path) {
  constexpr std::string_view key = "viewBox=";
  const std::size_t found = text.find(key);
  if (found == std::string::npos) throw damaged(path, "it has no viewBox");
  const char* next = text.c_str() + found + key.size();
  const auto number = [&] {
    while (*next == '"' || *next == '\'' || *next == ' ' || *next == ',') ++next;
    char* end = nullptr;
    const auto value = float(SDL_strtod(next, &end));
    if (end == next || !std::isfinite(value)) throw damaged(path, "its viewBox is not 4 numbers");
    next = end;
    return value;
  };
  const Vec2 corner{number(), number()};
  const Vec2 size{number(), number()};
  if (size.x < 1 || size.y < 1) throw damaged(path, "its viewBox is empty");
  return {corner, corner + size};
}

}  // namespace

void Image::cover(int x, int y, Colour colour) {
  Pixel& pixel = at(x, y);
  if (pixel.a != 0 && colour.a < 1) {
    const Colour under = to_colour(pixel);
    const float alpha = colour.a + under.a * (1 - colour.a);
    colour = blend(under, colour, colour.a / alpha);
    colour.a = alpha;
  }
  pixel = to_pixel(colour);
}

void Image::paste(const Image& other, int x, int y, bool mirrored) {
  for (int row = std::max(0, -y); row < std::min(other.height_, height_ - y); ++row) {
    for (int column = std::max(0, -x); column < std::min(other.width_, width_ - x); ++column) {
      const Pixel pixel = other.at(mirrored ? other.width_ - 1 - column : column, row);
      if (pixel.a == 255) {
        at(x + column, y + row) = pixel;
      } else if (pixel.a != 0) {
        cover(x + column, y + row, to_colour(pixel));
      }
    }
  }
}

Drawing load_drawing(const Path& path) {
  std::string text = read_file(path, max_drawing_bytes);
  if (text.find("</svg>") == std::string::npos) throw damaged(path, "it has no closing </svg>");
  const Box view = view_box_of(text, path);
  return {path, std::move(text), view};
}

Image rasterise(const Drawing& drawing, float scale) {
  const Vec2 size = drawing.view.size() * scale;
  if (std::max(size.x, size.y) > max_side_pixels) throw damaged(drawing.path, "it is too large");
  const int width = std::max(1, int(std::lround(size.x)));
  SDL_RWops* source = SDL_RWFromConstMem(drawing.text.data(), int(drawing.text.size()));
  const Surface surface(IMG_LoadSizedSVG_RW(source, width, 0), SDL_FreeSurface);
  SDL_RWclose(source);
  if (!surface) throw damaged(drawing.path, IMG_GetError());

  // The library rounds the size up, which would leave a clear seam in a drawing that repeats.
  const int height = int(drawing.view.size().y * float(width) / drawing.view.size().x + 0.01F);
  Image image(std::min(width, surface->w), std::clamp(height, 1, surface->h));
  SDL_ConvertPixels(image.width(), image.height(), surface->format->format, surface->pixels,
                    surface->pitch, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                    image.width() * int(sizeof(Pixel)));
  return image;
}

}  // namespace rb::platform
