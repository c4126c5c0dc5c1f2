// What the HUD draws at positions on the map: name plates, the own marker and the crosshair.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// Moves each box up as little as keeps it clear of those before it.
void stack_apart(std::span<Box> boxes);

/// The person at this screen and the seats in `marked` get none, since they have the own marker.
void draw_name_plates(const HudContext& hud, const Scene& scene, const view::Camera& camera,
                      std::span<const Seat> marked = {});
void draw_ghost_labels(Painter& paint, std::span<const view::Ghost> ghosts,
                       const view::Camera& camera);
/// An arrow over the player's own avatar, under a short label such as "P2". It is larger for a
/// moment after a spawn.
void draw_own_marker(Painter& paint, const Player& player, const view::Camera& camera,
                     Colour colour = ink::gold, std::string_view label = {});

/// Where a hook fired now would catch, or nothing if it would miss.
std::optional<Vec2> hook_target(const Scene& scene, const Player& player);
/// `at` is in pixels; `hit` runs from 1 to 0 after a hit.
void draw_crosshair(const HudContext& hud, const Scene& scene, const view::Camera& camera, Vec2 at,
                    float hit);

}  // namespace rb::app
