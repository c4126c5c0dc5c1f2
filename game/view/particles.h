// Sparks, smoke, flashes and beams: effects that fade out and never collide.
#pragma once

#include "game/view/map_objects.h"

namespace rb::view {

struct Particle {
  Art art = Art::disc;
  Vec2 position;
  Vec2 velocity;
  float life = 0.4F;
  float size = 0.3F;
  float last_size = 0;
  Colour colour;
  Colour last_colour{1, 1, 1, 0};
  float gravity = 0;
  float drag = 0;
  float angle = 0;
  bool additive = false;
  bool stretched = false;  ///< Whether it is stretched along its velocity.
  float age = 0;
};

struct Beam {
  Vec2 from;
  Vec2 to;
  Colour colour;
  float width = 0.1F;
  float life = 0.1F;
  float age = 0;
};

class Particles {
 public:
  /// `spray` keeps only this share of its particles, from 0 to 1.
  void set_density(float density) { density_ = density; }
  void add(const Particle& particle);
  void add(const Beam& beam);
  void clear();
  /// Adds copies of `model`, of varied size and life, flying at up to `speed` within `spread`
  /// radians either side of `toward`.
  void spray(const Particle& model, int count, float speed, Vec2 toward = {0, -1},
             float spread = pi);

  /// Draws every particle and beam, and advances them by the frame's time.
  void draw(const FrameContext& frame, WorldPainter& painter);

 private:
  std::vector<Particle> particles_;
  std::vector<Beam> beams_;
  Random random_;
  float density_ = 1;
};

}  // namespace rb::view
