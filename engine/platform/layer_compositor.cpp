#include "engine/platform/layer_compositor.h"

#include "engine/platform/image.h"

namespace rb::platform {
namespace {

constexpr int square = CoverageTexture::square;

constexpr int squares_in(int pixels) { return (pixels + square - 1) / square; }

Coverage measure(const Image& image, int left, int top) {
  int any = 0;
  int all = 255;
  for (int y = top; y < std::min(top + square, image.height()); ++y) {
    for (int x = left; x < std::min(left + square, image.width()); ++x) {
      any |= image.at(x, y).a;
      all &= image.at(x, y).a;
    }
  }
  // A rasteriser's rounding leaves solid paint slightly below an alpha of 255.
  return any == 0 ? Coverage::clear : all >= 252 ? Coverage::solid : Coverage::partial;
}

}  // namespace

CoverageTexture::CoverageTexture(SDL_Renderer* renderer, const Image& image)
    : width_(image.width()), height_(image.height()), columns_(squares_in(width_)) {
  bool shows = false;
  for (int y = 0; y < height_; y += square) {
    for (int x = 0; x < width_; x += square) {
      squares_.push_back(measure(image, x, y));
      shows = shows || squares_.back() != Coverage::clear;
    }
  }
  if (shows) texture_ = Texture(renderer, image, Sampling::exact);
}

Coverage CoverageTexture::coverage(int left, int top, int right, int bottom) const {
  const Coverage first = squares_[top / square * columns_ + left / square];
  for (int row = top / square; row <= (bottom - 1) / square; ++row) {
    for (int column = left / square; column <= (right - 1) / square; ++column) {
      if (squares_[row * columns_ + column] != first) return Coverage::partial;
    }
  }
  return first;
}

void LayerCompositor::begin(int width, int height, int grid_x, int grid_y) {
  width_ = width;
  height_ = height;
  left_ = (grid_x % square - square) % square;
  top_ = (grid_y % square - square) % square;
  columns_ = squares_in(width - left_);
  hidden_.assign(std::size_t(columns_) * squares_in(height - top_), 0);
  pieces_.clear();
}

void LayerCompositor::add_behind(const CoverageTexture& layer, int x, int y) {
  const int right = std::min(x + layer.width(), width_);
  const int bottom = std::min(y + layer.height(), height_);
  if (layer.texture().get() == nullptr || right <= 0) return;
  const std::size_t first = pieces_.size();
  for (int y0 = std::max(y, 0), y1 = 0; y0 < bottom; y0 = y1) {
    const int row = (y0 - top_) / square;
    const int row_top = top_ + row * square;
    y1 = std::min(row_top + square, bottom);
    const bool whole_row = y0 == std::max(row_top, 0) && y1 == std::min(row_top + square, height_);
    Coverage run = Coverage::clear;
    int run_start = 0;
    const auto end_run = [&](int at) {
      const Box box{{float(run_start), float(y0)}, {float(at), float(y1)}};
      if (run != Coverage::clear) keep(layer, {float(x), float(y)}, box, run, first);
      run_start = at;
    };
    for (int x0 = std::max(x, 0), x1 = 0; x0 < right; x0 = x1) {
      const int column = (x0 - left_) / square;
      const int column_left = left_ + column * square;
      x1 = std::min(column_left + square, right);
      std::uint8_t& hidden = hidden_[row * columns_ + column];
      const Coverage coverage =
          hidden != 0 ? Coverage::clear : layer.coverage(x0 - x, y0 - y, x1 - x, y1 - y);
      if (coverage != run) end_run(x0);
      run = coverage;
      const bool whole = whole_row && x0 == std::max(column_left, 0) &&
                         x1 == std::min(column_left + square, width_);
      if (whole && coverage == Coverage::solid) hidden = 1;
    }
    end_run(right);
  }
  // A layer's pieces never overlap, so they may be grouped to save changes of state.
  std::partition(pieces_.begin() + std::ptrdiff_t(first), pieces_.end(),
                 [](const Piece& piece) { return piece.blend == Blend::opaque; });
}

void LayerCompositor::keep(const CoverageTexture& layer, Vec2 corner, const Box& box,
                           Coverage coverage, std::size_t first) {
  const Vec2 size = layer.texture().size();
  const auto uv = [&](Vec2 p) {
    return Vec2{(p.x - corner.x) / size.x, (p.y - corner.y) / size.y};
  };
  const Blend blend = coverage == Coverage::solid ? Blend::opaque : Blend::normal;
  // Fewer, taller pieces cost less to set up, so extend the one above if it is as wide.
  for (std::size_t index = pieces_.size(); index-- > first;) {
    Piece& above = pieces_[index];
    if (above.box.max == Vec2{box.max.x, box.min.y} && above.box.min.x == box.min.x &&
        above.blend == blend) {
      above.box.max = box.max;
      above.sprite.uv.max = uv(box.max);
      return;
    }
  }
  pieces_.push_back({{layer.texture().get(), {uv(box.min), uv(box.max)}}, box, blend});
}

void LayerCompositor::draw(SpriteBatch& batch, std::size_t first, std::size_t last) const {
  for (std::size_t index = last; index-- > first;) {
    batch.add(pieces_[index].sprite, pieces_[index].blend, pieces_[index].box);
  }
}

}  // namespace rb::platform
