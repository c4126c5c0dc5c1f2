// The table of players.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

void draw_scoreboard(const HudContext& hud, const Scene& scene, std::string_view server_name);

}  // namespace rb::app
