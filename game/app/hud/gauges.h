// The parts of the HUD that show the current state: health, ammunition, score and the net graph.
#pragma once

#include "game/app/hud/hud_context.h"
#include "game/client/net_stats.h"

namespace rb::app {

/// Health, armor and the power-up; the weapons and the magazine.
void draw_player_state(const HudContext& hud, const Player& player);
/// The clock, and the viewer's rank or the teams' scores.
void draw_clock_and_score(const HudContext& hud, const Scene& scene);
void draw_net_graph(const HudContext& hud, const client::NetStats& stats);

}  // namespace rb::app
