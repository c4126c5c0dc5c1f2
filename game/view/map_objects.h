// The parts of a map that move or can be taken.
#pragma once

#include "game/view/world_painter.h"
#include "game/world/scene.h"

namespace rb::view {

/// Doors and hazards warn for this long before they change.
inline constexpr int warning_ticks = to_ticks(0.8);

/// What every drawing function needs to know about the frame.
struct FrameContext {
  const Scene& scene;
  Box view;           ///< The part of the map that is on screen, in tiles.
  double time = 0;    ///< Seconds on the clock that drives animations.
  float seconds = 0;  ///< Since the last frame.

  const Map& map() const { return scene.terrain->map(); }
  bool in_view(const Box& box) const { return overlap(view.grown(3), box); }
  bool in_view(Vec2 point) const { return view.grown(3).contains(point); }
  /// Whether warning lights are lit in this frame.
  bool blinks() const { return fract(time * 6) < 0.6F; }
};

void draw_weather(const Weather& weather, const FrameContext& frame, WorldPainter& painter);
/// Lava, movers and doors are drawn behind the ground.
void draw_lava(const FrameContext& frame, WorldPainter& painter);
void draw_machinery(const FrameContext& frame, WorldPainter& painter);
/// Draws jump pads, switches, pickups, hazards and flags, in front of the ground.
void draw_items(const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
