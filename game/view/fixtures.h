// The parts of a map that move or can be taken.
#pragma once

#include "game/view/brush.h"
#include "game/world/scene.h"

namespace rb::view {

/// Doors and hazards warn for this long before they change.
inline constexpr int warning_ticks = to_ticks(0.8);

/// One frame: what is shown, of which part of the world, at what time on the animations' clock.
struct Shot {
  const Scene& scene;
  Box view;
  double time = 0;
  float seconds = 0;  ///< Since the last frame.

  const Map& map() const { return scene.terrain->map(); }
  bool shows(const Box& box) const { return overlap(view.grown(3), box); }
  bool shows(Vec2 point) const { return view.grown(3).contains(point); }
};

void draw_weather(const Weather& weather, const Shot& shot, Brush& brush);
/// Behind the ground.
void draw_lava(const Shot& shot, Brush& brush);
void draw_machinery(const Shot& shot, Brush& brush);
/// Pads, switches, pickups and flags, in front of it.
void draw_items(const Shot& shot, Brush& brush);

}  // namespace rb::view
