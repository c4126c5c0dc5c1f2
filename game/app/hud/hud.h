// Draws the HUD over a match, live or replayed.
#pragma once

#include "game/app/hud/kill_feed.h"

namespace rb::app {

struct HudOptions {
  bool name_plates = true;
  bool scoreboard = false;
  std::optional<Vec2> crosshair;  ///< In pixels.
  std::string_view server_name;
};

void draw_hud(const HudContext& hud, const Scene& scene, const view::Camera& camera,
              const KillFeed& kill_feed, const HudOptions& options);

/// Draws one line of text on a bar, centred at that share of the screen's height.
void draw_prompt(Painter& paint, float height, std::string_view text);

}  // namespace rb::app
