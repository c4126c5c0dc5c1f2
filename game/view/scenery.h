// The static parts of the picture: the sky, three parallax layers and the ground.
#pragma once

#include <future>
#include <map>

#include "engine/platform/layer_compositor.h"
#include "game/map/terrain.h"
#include "game/view/ground/skin.h"

namespace rb::view {

class Scenery {
 public:
  /// The theme must outlive it. `screen` is the view's size in pixels, and `scale` a tile's.
  Scenery(SDL_Renderer* renderer, std::shared_ptr<const Terrain> terrain, const Theme& theme,
          const Artwork& artwork, Vec2 screen, float scale);

  /// Works out what is visible when the view's top left is at that pixel of the map. Only the
  /// farthest `layers` of the three parallax layers are used.
  void compose(int left, int top, int layers, bool with_ground);
  void draw_backdrop(platform::SpriteBatch& batch) const {
    compositor_.draw(batch, ground_pieces_, compositor_.size());
  }
  void draw_ground(platform::SpriteBatch& batch) const {
    compositor_.draw(batch, 0, ground_pieces_);
  }

 private:
  /// The ground is painted in square chunks; this is a chunk's column and row.
  using Cell = std::pair<int, int>;

  platform::Image paint(Cell cell) const;
  const platform::CoverageTexture& chunk(Cell cell);
  void prefetch_around(Cell middle);
  void add_ground(int left, int top);

  SDL_Renderer* renderer_;
  std::shared_ptr<const Terrain> terrain_;
  int width_;
  int height_;
  float scale_;
  Skin skin_;
  platform::CoverageTexture sky_;
  std::vector<platform::CoverageTexture> layers_;
  std::map<Cell, platform::CoverageTexture> chunks_;
  platform::LayerCompositor compositor_;
  std::size_t ground_pieces_ = 0;
  Cell painting_;
  std::future<platform::Image>
      painted_;  ///< Declared last, so its thread ends before the rest is freed.
};

}  // namespace rb::view
