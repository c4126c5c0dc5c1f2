// What each event and each projectile looks like.
#pragma once

#include "game/view/debris.h"
#include "game/view/particles.h"

namespace rb::view {

class Effects {
 public:
  /// The terrain must outlive it.
  Effects(const Terrain& terrain, Colour dust) : debris_(terrain), dust_(dust) {}

  void set_level(EffectLevel level);
  /// Returns how hard it shakes the screen, from 0 to 1.
  float show(const Event& event, const FrameContext& shot);
  /// A little dust at a foot or a sliding hand.
  void scuff(Vec2 place);

  /// Behind the figures, and in front of them.
  void draw_debris(const FrameContext& shot, WorldPainter& painter) { debris_.draw(shot, painter); }
  void draw_shots(const FrameContext& shot, WorldPainter& painter);

 private:
  void puff(Vec2 place, int count, float speed, Vec2 toward, float spread);
  void sparks(Vec2 place, Colour colour, int count, float speed, Vec2 toward = {0, -1},
              float spread = pi);
  void flare(Vec2 place, Colour colour, float radius, float life);
  void ripple(Vec2 place, Colour colour, float radius, float life);
  void fire(const Event& event, const FrameContext& shot);
  void trace(const Event& event, Vec2 muzzle, const FrameContext& shot);
  void explode(const Event& event);
  void kill(const Event& event, const FrameContext& shot);

  Particles particles_;
  Debris debris_;
  Colour dust_;
  Random random_;
  bool physical_ = true;
  float since_trail_ = 0;
};

}  // namespace rb::view
