// The HUD's readings, which follow from one frame alone.
#pragma once

#include "game/app/hud/easel.h"
#include "game/client/net_stats.h"

namespace rb::app {

/// Health, armor and the power-up; the weapons and the magazine.
void draw_kit(const Easel& easel, const Player& player);
/// The clock, and the viewer's rank or the teams' scores.
void draw_standing(const Easel& easel, const Scene& scene);
void draw_net_graph(const Easel& easel, const client::NetStats& stats);

}  // namespace rb::app
