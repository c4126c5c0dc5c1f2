#include "game/view/scenery.h"

#include "engine/core/background_job.h"
#include "game/movement/view_range.h"

namespace rb::view {
namespace {

constexpr int chunk_pixels = 256;
/// Chunks are painted in advance within this many screens of the camera, and freed beyond that.
constexpr int views_ahead = 2;
constexpr std::array parallax{0.1F, 0.22F, 0.42F};

/// The backdrop is drawn for a lone player's view, and is scaled to cover any other.
float backdrop_scale(Vec2 screen) {
  return std::max(screen.x / view_size.x, screen.y / view_size.y) / units_per_tile;
}

int floor_divide(int value, int by) { return (value - (value < 0 ? by - 1 : 0)) / by; }

}  // namespace

Scenery::Scenery(SDL_Renderer* renderer, std::shared_ptr<const Terrain> terrain, const Theme& theme,
                 const Artwork& artwork, Vec2 screen, float scale)
    : renderer_(renderer),
      terrain_(std::move(terrain)),
      width_(int(screen.x)),
      height_(int(screen.y)),
      scale_(scale),
      skin_(theme, artwork, scale_),
      sky_(renderer, rasterise(theme.sky, backdrop_scale(screen))) {
  for (const platform::Drawing& layer : theme.layers)
    layers_.emplace_back(renderer, rasterise(layer, backdrop_scale(screen)));
}

platform::Image Scenery::paint(Cell cell) const {
  return skin_.paint(terrain_->map(), cell.first * chunk_pixels, cell.second * chunk_pixels,
                     chunk_pixels, chunk_pixels);
}

const platform::CoverageTexture& Scenery::chunk(Cell cell) {
  if (const auto found = chunks_.find(cell); found != chunks_.end()) return found->second;
  const bool in_progress = painted_.valid() && painting_ == cell;
  return chunks_[cell] =
             platform::CoverageTexture(renderer_, in_progress ? painted_.get() : paint(cell));
}

void Scenery::prefetch_around(Cell middle) {
  if (painted_.valid()) {
    if (painted_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return;
    chunk(painting_);
  }
  const int radius = views_ahead * width_ / chunk_pixels;
  const auto chunks_away = [&](Cell cell) {
    return std::max(std::abs(cell.first - middle.first),
                    std::abs(cell.second - middle.second) * 3 / 2);
  };
  std::erase_if(chunks_, [&](const auto& entry) { return chunks_away(entry.first) > radius + 3; });
  const Map& map = terrain_->map();
  std::optional<Cell> next;
  for (int y = std::max(middle.second - radius, 0); y <= middle.second + radius; ++y) {
    for (int x = std::max(middle.first - radius, 0); x <= middle.first + radius; ++x) {
      const bool inside = float(x * chunk_pixels) < float(map.width) * scale_ &&
                          float(y * chunk_pixels) < float(map.height) * scale_;
      if (inside && chunks_away({x, y}) < (next ? chunks_away(*next) : radius + 1) &&
          !chunks_.contains({x, y}))
        next = {x, y};
    }
  }
  if (!next) return;
  painting_ = *next;
  // With no threads it is painted in the next frame, when it is asked for.
  painted_ = std::async(has_threads() ? std::launch::async : std::launch::deferred,
                        [this, cell = *next] { return paint(cell); });
}

void Scenery::add_ground(int left, int top) {
  prefetch_around({(left + width_ / 2) / chunk_pixels, (top + height_ / 2) / chunk_pixels});
  for (int y = floor_divide(top, chunk_pixels); y * chunk_pixels < top + height_; ++y) {
    for (int x = floor_divide(left, chunk_pixels); x * chunk_pixels < left + width_; ++x) {
      compositor_.add_behind(chunk({x, y}), x * chunk_pixels - left, y * chunk_pixels - top);
    }
  }
}

void Scenery::compose(int left, int top, int layers, bool with_ground) {
  compositor_.begin(width_, height_, -left, -top);
  if (with_ground) add_ground(left, top);
  ground_pieces_ = compositor_.size();

  const float travel = float(terrain_->map().height) * scale_ - float(height_);
  const float depth = travel > 0 ? std::clamp(float(top) / travel, 0.0F, 1.0F) : 1;
  for (int i = layers - 1; i >= 0; --i) {
    const platform::CoverageTexture& layer = layers_[i];
    const int spare = layer.height() - height_;
    const float rise = std::min(float(spare), std::max(travel, 0.0F) * parallax[i]);
    const int y = int(rise * (1 - depth)) - spare;
    const int shift = int(float(left) * parallax[i]);
    for (int x = floor_divide(shift, layer.width()) * layer.width() - shift; x < width_;
         x += layer.width()) {
      compositor_.add_behind(layer, x, y);
    }
  }
  compositor_.add_behind(sky_, 0, 0);
}

}  // namespace rb::view
