// The circle that closes a round, and the storm outside it.
#pragma once

#include "game/view/map_objects.h"

namespace rb::view {

inline constexpr Colour storm_colour = rgb(0xFF3D8B);

/// Whether the zone is closing or soon will be, so that players are shown where.
bool is_zone_announced(const WorldState& state);
/// The zone's radius in this frame. Nothing until it starts to close.
std::optional<float> closing_radius(const Scene& scene);
/// Whether the player is alive where the zone hurts.
bool is_outside_zone(const Scene& scene, const Player& player);

void draw_zone(const FrameContext& frame, WorldPainter& painter);

}  // namespace rb::view
