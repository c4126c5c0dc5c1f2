// Which part of the world is on which pixels.
#pragma once

#include "game/movement/view_range.h"

namespace rb::view {

/// Pixels are the renderer's: a display scaled by two has twice as many as the window's size says.
struct Camera {
  Box world{{0, 0}, view_size};  ///< In tiles; as large as view_size for a lone player.
  Box screen{{0, 0}, {1280, 720}};

  constexpr float pixels_per_tile() const { return screen.size().x / world.size().x; }
  constexpr Vec2 to_screen(Vec2 point) const {
    return screen.min + (point - world.min) * pixels_per_tile();
  }
  constexpr Vec2 to_world(Vec2 pixel) const {
    return world.min + (pixel - screen.min) / pixels_per_tile();
  }
};

/// The view, moved past the map's edge as far as keeps `eye` clear of the screen's edges and of the
/// HUD. That shows no part of the map which `view` did not.
Box with_room_around(const Box& view, Vec2 eye);

/// The largest part of a window that has the view's shape, centred, on whole pixels. What is left
/// over stays dark, so that no window shows more of the world than another.
Box letterbox(Vec2 window);

/// The cameras below have their `world` at the origin, to be moved to what they should show.
Camera whole_window_camera(Vec2 window);
/// For a player's part of a split screen. To fill a narrow part it shows up to a third less of the
/// world than a lone player sees, and it never shows more.
Camera split_camera(const Box& area);
/// Fills the window, at the largest scale at which `tiles` fit in it.
Camera fitted_camera(Vec2 window, Vec2 tiles);

}  // namespace rb::view
