// Pictures in memory: rasterised from SVG, and pasted together.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/geometry.h"
#include "engine/platform/colour.h"

namespace rb::platform {

class Image {
 public:
  Image() = default;
  Image(int width, int height, Pixel fill = {})
      : width_(width), height_(height), pixels_(std::size_t(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Pixel& at(int x, int y) { return pixels_[std::size_t(y) * width_ + x]; }
  const Pixel& at(int x, int y) const { return pixels_[std::size_t(y) * width_ + x]; }
  std::span<Pixel> pixels() { return pixels_; }
  std::span<const Pixel> pixels() const { return pixels_; }

  /// Blends a colour over one pixel, which must be inside.
  void cover(int x, int y, Colour colour);
  /// Blends another image over this one, with its top left at (x, y). What falls outside is lost.
  void paste(const Image& other, int x, int y, bool mirrored = false);

  friend bool operator==(const Image&, const Image&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> pixels_;
};

/// An SVG file. Paths, shapes, strokes and gradients are drawn; filters, text and `use` are not.
struct Drawing {
  Path path;
  std::string text;
  Box view;  ///< Its viewBox.
};

/// Throws Error, naming the file, when it is missing, cut short or has no viewBox.
Drawing load_drawing(const Path& path);
/// With `scale` pixels for each unit of the viewBox. Throws Error, naming the file.
Image rasterise(const Drawing& drawing, float scale);

}  // namespace rb::platform
