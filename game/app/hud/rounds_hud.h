// The HUD of a match in rounds: the wins, who is left alive, each round's start, and the zone.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// How many are alive, and when the arena closes.
std::string round_status(const WorldState& state);

void draw_rounds_bar(const HudContext& hud, const Scene& scene);
/// The countdown to a round, and the word that starts it.
void draw_round_start(Painter& paint, const Scene& scene);
/// While the viewer is outside the zone: a warning, and arrows from its figure toward safety.
void draw_zone_warning(const HudContext& hud, const Scene& scene, const view::Camera& camera);

}  // namespace rb::app
