// The parts of a map that move or can be taken.
#pragma once

#include "game/view/world_painter.h"
#include "game/world/scene.h"

namespace rb::view {

/// Doors and hazards warn for this long before they change.
inline constexpr int warning_ticks = to_ticks(0.8);

/// One frame: what is shown, of which part of the world, at what time on the animations' clock.
struct FrameContext {
  const Scene& scene;
  Box view;
  double time = 0;
  float seconds = 0;  ///< Since the last frame.

  const Map& map() const { return scene.terrain->map(); }
  bool shows(const Box& box) const { return overlap(view.grown(3), box); }
  bool shows(Vec2 point) const { return view.grown(3).contains(point); }
};

void draw_weather(const Weather& weather, const FrameContext& frame, WorldPainter& painter);
/// Behind the ground.
void draw_lava(const FrameContext& frame, WorldPainter& painter);
void draw_machinery(const FrameContext& frame, WorldPainter& painter);
/// Pads, switches, pickups and flags, in front of it.
void draw_items(const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
