// Draws a stack of large pictures, skipping the parts that are transparent or hidden.
#pragma once

#include <vector>

#include "engine/platform/sprite_batch.h"

namespace rb::platform {

enum class Coverage : std::uint8_t { clear, partial, solid };

/// A picture that knows which of its squares are clear and which are solid.
class CoverageTexture {
 public:
  static constexpr int square = 16;  ///< Pixels.

  CoverageTexture() = default;
  CoverageTexture(SDL_Renderer* renderer, const Image& image);

  /// Empty when the whole picture is clear.
  const Texture& texture() const { return texture_; }
  int width() const { return width_; }
  int height() const { return height_; }
  /// The coverage of the pixels from (left, top) up to (right, bottom), which must be inside.
  Coverage coverage(int left, int top, int right, int bottom) const;

 private:
  Texture texture_;
  int width_ = 0;
  int height_ = 0;
  int columns_ = 0;
  std::vector<Coverage> squares_;
};

/// A software renderer's cost is the pixels that it fills, and more for those that it blends. So
/// layers are added from the front to the back, and each keeps only what is neither clear nor
/// hidden.
class LayerCompositor {
 public:
  /// Starts afresh on a screen of that size. Layers whose corners lie a whole number of squares
  /// from (grid_x, grid_y) hide the most.
  void begin(int width, int height, int grid_x, int grid_y);
  /// Adds a layer behind all the others, with its top left at that pixel.
  void add_behind(const CoverageTexture& layer, int x, int y);

  /// How many pieces have been kept so far.
  std::size_t size() const { return pieces_.size(); }
  /// Draws the pieces from `first` up to `last`, the hindmost first.
  void draw(SpriteBatch& batch, std::size_t first, std::size_t last) const;

 private:
  struct Piece {
    Sprite sprite;
    Box box;
    Blend blend = Blend::opaque;
  };
  void keep(const CoverageTexture& layer, Vec2 corner, const Box& box, Coverage coverage,
            std::size_t first);

  int width_ = 0;
  int height_ = 0;
  int left_ = 0;  ///< Where the first column of squares starts: zero or less.
  int top_ = 0;
  int columns_ = 0;
  std::vector<std::uint8_t> hidden_;
  std::vector<Piece> pieces_;
};

}  // namespace rb::platform
