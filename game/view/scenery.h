// All that stands still: the sky, three layers of backdrop, and the skinned ground.
#pragma once

#include <future>
#include <map>

#include "engine/platform/collage.h"
#include "game/map/terrain.h"
#include "game/view/ground/skin.h"

namespace rb::view {

class Scenery {
 public:
  /// The theme must outlive it. `screen` is the view's size in pixels.
  Scenery(SDL_Renderer* renderer, std::shared_ptr<const Terrain> terrain, const Theme& theme,
          const Artwork& artwork, Vec2 screen);

  /// Works out what shows when the view's top left is at that pixel of the map, with the nearest
  /// `3 - layers` of the backdrop left out.
  void arrange(int left, int top, int layers);
  void draw_backdrop(platform::Batch& batch) const {
    collage_.draw(batch, ground_pieces_, collage_.size());
  }
  void draw_ground(platform::Batch& batch) const { collage_.draw(batch, 0, ground_pieces_); }

 private:
  using Cell = std::pair<int, int>;

  platform::Image paint(Cell cell) const;
  const platform::Sheet& chunk(Cell cell);
  void paint_ahead(Cell middle);

  SDL_Renderer* renderer_;
  std::shared_ptr<const Terrain> terrain_;
  int width_;
  int height_;
  float scale_;
  Skin skin_;
  platform::Sheet sky_;
  std::vector<platform::Sheet> layers_;
  std::map<Cell, platform::Sheet> chunks_;
  platform::Collage collage_;
  std::size_t ground_pieces_ = 0;
  Cell painting_;
  std::future<platform::Image> painted_;  ///< Last, so that it ends before what it uses.
};

}  // namespace rb::view
