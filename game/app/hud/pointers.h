// Badges at the edge of the screen that point to what is out of view.
#pragma once

#include <span>
#include <vector>

#include "game/app/hud/hud_context.h"

namespace rb::app {

struct Pointer {
  Vec2 place;  ///< On the map.
  view::Art art = view::Art::flag;
  Colour colour;
  std::string caption;
};

/// What the viewer must be able to find: flags, the helicopter, the next checkpoint, safety.
std::vector<Pointer> pointers_of(const Scene& scene);

/// Where the badge for a place that is out of view goes, in units of layout. It keeps clear of the
/// gauges, and of each box in `taken`.
Box pointer_box(Vec2 place, const view::Camera& camera, float scale, std::span<const Box> taken);

void draw_pointers(const HudContext& hud, const Scene& scene, const view::Camera& camera,
                   std::vector<Box> taken);

}  // namespace rb::app
