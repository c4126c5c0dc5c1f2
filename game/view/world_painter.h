// Draws the artwork, lines and boxes at places in the world.
#pragma once

#include "engine/platform/sprite_batch.h"
#include "game/view/artwork.h"
#include "game/view/theme.h"
#include "game/view/view_math.h"

namespace rb::view {

using platform::Colour;
using platform::rgb;

struct SpriteTransform {
  Vec2 position;
  Colour tint;
  Vec2 scale{1, 1};  ///< Negative mirrors it.
  Vec2 along{1, 0};  ///< The rotation, as the unit vector of the sprite's x axis.
};

class WorldPainter {
 public:
  /// Multiplies the opacity of all that is drawn while it lives.
  class Fade {
   public:
    Fade(WorldPainter& painter, float by) : painter_(painter), before_(painter.opacity_) {
      painter.opacity_ *= by;
    }
    Fade(const Fade&) = delete;
    Fade& operator=(const Fade&) = delete;
    ~Fade() { painter_.opacity_ = before_; }

   private:
    WorldPainter& painter_;
    float before_;
  };

  /// The artwork is rasterised for `pixels_per_tile`. It and the batch must outlive the painter.
  WorldPainter(SDL_Renderer* renderer, platform::SpriteBatch& batch, const Artwork& artwork,
               float pixels_per_tile);

  void sprite(Art art, const SpriteTransform& transform) {
    batch_.add(texture(), platform::Blend::normal, quad_of(art, transform));
  }
  /// Fills the sprite's silhouette, grown by `width` tiles, with the transform's tint. It is for
  /// the drawings before `first_without_rim`.
  void rim(Art art, const SpriteTransform& transform, float width);
  /// Draws a line with soft edges and square ends.
  void line(Vec2 from, Vec2 to, float width, Colour colour);
  /// Draws an outlined line through the points, narrowing from `width` to `last_width`.
  void polyline(std::span<const Vec2> points, float width, float last_width, Colour colour);
  void fill(const Box& box, Colour colour) { fill(box, colour, colour); }
  void fill(const Box& box, Colour top, Colour bottom);
  /// The corners are in order around the shape, starting with the top two.
  void fill(const std::array<Vec2, 4>& corners, Colour top, Colour bottom);
  /// Fills a convex polygon, shaded from its middle to its edge.
  void fill_convex(std::span<const Vec2> corners, Colour middle, Colour edge);
  /// Repeats a drawing of one tile over the box, stretched to fit a whole number of times.
  void tile(Art art, const Box& box, bool sideways = false);

  /// Queues an additive sprite. `finish` draws these over everything else.
  void add_light(Art art, const SpriteTransform& transform) {
    lights_.push_back(quad_of(art, transform));
  }
  void glow(Vec2 centre, float radius, Colour colour) {
    add_light(Art::glow, {centre, colour, {2 * radius, 2 * radius}});
  }
  void beam(Vec2 from, Vec2 to, float width, Colour from_colour, Colour to_colour);
  void finish();

 private:
  SDL_Texture* texture() const { return atlas_.texture.get(); }
  platform::Pixel pixel_of(Colour colour) const { return to_pixel(colour.faded(opacity_)); }
  platform::Quad quad_of(Art art, const SpriteTransform& transform) const {
    return quad_of(artwork_[art].view, atlas_.sprites[int(art)].uv, transform);
  }
  platform::Quad quad_of(const Box& view, const Box& uv, const SpriteTransform& transform) const;
  platform::Quad strip(Vec2 from, Vec2 to, float from_width, float to_width, Colour from_colour,
                       Colour to_colour) const;

  platform::SpriteBatch& batch_;
  const Artwork& artwork_;
  platform::TextureAtlas atlas_;  ///< Each Art, and then the silhouettes of those that have a rim.
  float silhouette_margin_ = 0;   ///< How far the silhouettes are grown, in tiles.
  std::vector<platform::Quad> lights_;
  float opacity_ = 1;
};

}  // namespace rb::view
