// The helicopter of an outbreak, and its landing place.
#pragma once

#include <optional>

#include "game/view/map_objects.h"

namespace rb::view {

inline constexpr Colour rescue_green = rgb(0x5DFFA0);

/// The simulation knows only a landing place and times; the flight is the view's own. It comes from
/// far behind the map and goes back there, so that it needs no way through the ground.
struct HelicopterPose {
  Vec2 door;           ///< Where the ladder hangs from.
  float nearness = 1;  ///< From 0, far behind the map, to 1, at the landing place.
  float facing = 1;
  float tilt = 0;
  float ladder = 0;  ///< How much of it hangs down, in tiles.
};

/// Nothing while the helicopter is out of sight.
std::optional<HelicopterPose> helicopter_pose(const Scene& scene);

/// The first is drawn behind the ground and the second in front of it. They fade into each other.
void draw_far_helicopter(const FrameContext& frame, WorldPainter& painter);
void draw_near_helicopter(const FrameContext& frame, WorldPainter& painter);
/// Lights and a flare, from when the place is announced until the helicopter leaves.
void draw_landing_place(const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
