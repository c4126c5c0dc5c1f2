// Compares what was drawn with a picture in tests/game/view/pictures, allowing for rounding.
//
// After a deliberate change to the look, renew the pictures, and look at them before committing:
//   ROPEBURN_RENEW_PICTURES=1 tools/test -R Picture
#pragma once

#include <SDL_image.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "tests/engine/platform/offscreen.h"
#include "tests/support/paths.h"

namespace rb::test {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Half as wide and tall. Averaging evens out how versions of SDL round the edges of triangles.
inline platform::Image halved(const platform::Image& image) {
  platform::Image half(image.width() / 2, image.height() / 2);
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x) {
      const auto row = [&](int down) {
        return blend(to_colour(image.at(2 * x, 2 * y + down)),
                     to_colour(image.at(2 * x + 1, 2 * y + down)), 0.5F);
      };
      half.at(x, y) = to_pixel(blend(row(0), row(1), 0.5F));
      half.at(x, y).a = 255;
    }
  }
  return half;
}

inline bool save_png(platform::Image image, const Path& file) {
  const Surface surface(
      SDL_CreateRGBSurfaceWithFormatFrom(image.pixels().data(), image.width(), image.height(), 32,
                                         image.width() * 4, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  return IMG_SavePNG(surface.get(), file.c_str()) == 0;
}

/// An empty image when the file cannot be read.
inline platform::Image load_png(const Path& file) {
  const Surface surface(IMG_Load(file.c_str()), SDL_FreeSurface);
  if (!surface) return {};
  platform::Image image(surface->w, surface->h);
  SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                    surface->pitch, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), surface->w * 4);
  return image;
}

/// Fails when more than a few pixels differ plainly, as when an object is missing or has moved, or
/// when all differ a little, as when a colour has changed.
inline testing::AssertionResult look_alike(const platform::Image& a, const platform::Image& b) {
  constexpr int plain_difference = 32;
  constexpr int max_differing_pixels = 8;
  constexpr double max_mean_difference = 1.5;
  if (a.width() != b.width() || a.height() != b.height())
    return testing::AssertionFailure() << "the sizes differ";
  int differing = 0;
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels().size(); ++i) {
    const platform::Pixel p = a.pixels()[i];
    const platform::Pixel q = b.pixels()[i];
    const int difference =
        std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
    differing += int(difference > plain_difference);
    sum += difference;
  }
  const double mean = sum / double(a.pixels().size());
  return testing::AssertionResult(differing <= max_differing_pixels && mean <= max_mean_difference)
         << differing << " pixels differ plainly, and the mean difference is " << mean;
}

inline Path reference_file(const std::string& name) {
  return source_folder() / "tests/game/view/pictures" / (name + ".png");
}

/// On a mismatch it leaves what was drawn in the working folder, to be looked at.
inline testing::AssertionResult matches_reference(const platform::Window& window,
                                                  const std::string& name) {
  const platform::Image drawn = halved(read_pixels(window));
  if (std::getenv("ROPEBURN_RENEW_PICTURES") != nullptr && !save_png(drawn, reference_file(name)))
    return testing::AssertionFailure() << IMG_GetError();
  testing::AssertionResult result = look_alike(drawn, load_png(reference_file(name)));
  const Path kept = std::filesystem::absolute(name + ".drawn.png");
  if (!result && save_png(drawn, kept))
    result << "; compare " << kept << " with " << reference_file(name);
  return result;
}

}  // namespace rb::test
