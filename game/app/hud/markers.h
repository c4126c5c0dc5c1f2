// What the HUD pins to places in the arena: name plates, flags and the crosshair.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// Moves each box up as little as keeps it clear of those before it.
void stack_apart(std::span<Box> boxes);

void draw_name_plates(const HudContext& hud, const Scene& scene, const view::Camera& camera);
/// Flags out of view are shown at its edge.
void draw_flag_markers(const HudContext& hud, const Scene& scene, const view::Camera& camera);
/// Tells the player's own figure from its team-mates, who wear the same.
void draw_own_marker(Painter& paint, const Player& player, const view::Camera& camera);

/// Where a hook thrown now would catch, if it would.
std::optional<Vec2> hook_hold(const Scene& scene, const Player& player);
/// `at` is in pixels; `hit` runs from 1 to 0 after a hit.
void draw_crosshair(const HudContext& hud, const Scene& scene, const view::Camera& camera, Vec2 at,
                    float hit);

}  // namespace rb::app
