// The HUD of an outbreak: the saved, the turned and the rest, the helicopter, and the results.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

/// What the helicopter is doing, for how long, and how many flights are left.
std::string helicopter_status(const WorldState& state);
/// Why the outbreak was won or lost.
std::string outbreak_verdict(const OutbreakState& outbreak);

void draw_outbreak_bar(const HudContext& hud, const Scene& scene);
/// Draws the outcome, the fate of every civilian and the best rescuers into `area`.
void draw_outbreak_results(const HudContext& hud, const Scene& scene, Box area, float age);

}  // namespace rb::app
