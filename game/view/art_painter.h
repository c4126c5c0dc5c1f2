// Draws a mapper's own art, one depth at a time.
#pragma once

#include <memory>

#include "engine/platform/sprite_batch.h"
#include "game/art/map_art.h"

namespace rb::view {

/// However much art lies on top of itself, one depth draws no more than this in a frame.
inline constexpr int max_art_quads = 50'000;
inline constexpr float max_art_screens = 32;

class ArtPainter {
 public:
  /// `screen` is the view's size in pixels, and `scale` a tile's. Throws Error when the renderer
  /// refuses a texture.
  ArtPainter(SDL_Renderer* renderer, std::shared_ptr<const art::MapArt> map_art, Vec2 screen,
             float scale);

  bool has(art::Depth depth) const;
  /// `corner` is the pixel of the map at the view's top left. The batch must draw in pixels.
  void draw(art::Depth depth, Vec2 corner, double time, platform::SpriteBatch& batch) const;

 private:
  /// A picture is held in pieces that fit any renderer. Clear pieces are left out.
  struct Piece {
    Box share;  ///< Of the picture's width and height.
    platform::Sprite sprite;
  };
  /// A layer's placements are culled in runs, which keeps them in order.
  struct LayerBounds {
    Box whole;
    std::vector<Box> runs;
  };
  struct Pass;

  void load_pictures(SDL_Renderer* renderer);
  void draw_layer(std::size_t index, Pass& pass) const;
  void draw_sprite(art::Sprite sprite, Vec2 position, Pass& pass) const;

  std::shared_ptr<const art::MapArt> art_;
  Vec2 screen_;
  float scale_;
  std::vector<platform::Texture> textures_;
  std::vector<std::vector<Piece>> pieces_;  ///< Two for each picture: upright, and transposed.
  std::vector<LayerBounds> bounds_;
};

}  // namespace rb::view
