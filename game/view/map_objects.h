// The parts of a map that move or can be taken.
#pragma once

#include "game/view/world_painter.h"
#include "game/world/race.h"
#include "game/world/scene.h"

namespace rb::view {

/// Doors and hazards warn for this long before they change.
inline constexpr int warning_ticks = to_ticks(0.8);
inline constexpr float ghost_opacity = 0.45F;

/// What every drawing function needs to know about the frame.
struct FrameContext {
  const Scene& scene;
  Box view;           ///< The part of the map that is on screen, in tiles.
  double time = 0;    ///< Seconds on the clock that drives animations.
  float seconds = 0;  ///< Since the last frame.
  /// The movers, doors and hazards as the viewer meets them: in a race they run by its own clock.
  MapState machinery = map_state_of(scene.state, scene.viewer);

  const Map& map() const { return scene.terrain->map(); }
  bool in_view(const Box& box) const { return overlap(view.grown(3), box); }
  bool in_view(Vec2 point) const { return view.grown(3).contains(point); }
  /// How far past `machinery.tick` this frame is. A racer's machinery waits for the run to start.
  float machinery_fraction() const {
    const Racer* racer = scene.state.racer(scene.viewer);
    return racer != nullptr && racer->stage == RunStage::ready ? 0 : scene.fraction;
  }
  /// In a race the other racers and their shots are translucent, as they cannot touch the viewer.
  float opacity_of(Seat seat) const {
    return seat != scene.viewer && scene.state.racer(scene.viewer) != nullptr ? ghost_opacity : 1;
  }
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
