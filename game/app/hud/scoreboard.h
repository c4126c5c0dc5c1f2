// The table of players, and the podium at a match's end.
#pragma once

#include "game/app/hud/hud_context.h"

namespace rb::app {

struct Award {
  std::string_view title;
  Seat seat = no_seat;
  std::string feat;
};

std::vector<Award> awards(const WorldState& state);

void draw_scoreboard(const HudContext& hud, const Scene& scene, std::string_view server_name);
void draw_podium(const HudContext& hud, const Scene& scene);

}  // namespace rb::app
