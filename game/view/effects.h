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
  /// Removes every particle and all debris, for when time jumps.
  void clear();
  /// Starts the event's effects. Returns how hard it shakes the screen, from 0 to 1.
  float show(const Event& event, const FrameContext& frame);
  /// At one end of a teleport: sparks that fall inward on leaving, and fly outward on arriving.
  void show_teleport(Vec2 centre, Colour colour, bool arriving);
  /// A little dust at a foot or a sliding hand.
  void kick_up_dust(Vec2 position);

  /// Debris is drawn behind the players; projectiles and particles are drawn in front of them.
  void draw_debris(const FrameContext& frame, WorldPainter& painter) {
    debris_.draw(frame, painter);
  }
  void draw_projectiles(const FrameContext& frame, WorldPainter& painter);

 private:
  void puff(Vec2 position, int count, float speed, Vec2 toward, float spread);
  void sparks(Vec2 position, Colour colour, int count, float speed, Vec2 toward = {0, -1},
              float spread = pi);
  void flare(Vec2 position, Colour colour, float radius, float life);
  void ripple(Vec2 position, Colour colour, float radius, float life);
  void show_shot(const Event& event, const FrameContext& frame);
  void show_hitscan(const Event& event, Vec2 muzzle, const FrameContext& frame);
  void show_explosion(const Event& event);
  void show_death(const Event& event, const FrameContext& frame);
  void show_walker_death(const Event& event);
  void show_capture(const Event& event);
  /// For a racer who passes a checkpoint or the goal.
  void show_progress(const Event& event, const FrameContext& frame);

  Particles particles_;
  Debris debris_;
  Colour dust_;
  Random random_;
  bool has_debris_ = true;
  float trail_timer_ = 0;
};

}  // namespace rb::view
