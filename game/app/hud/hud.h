// Draws the HUD over a match, live or replayed.
#pragma once

#include "game/app/hud/notices.h"
#include "game/app/hud/race_records.h"

namespace rb::app {

struct HudOptions {
  bool name_plates = true;
  bool scoreboard = false;
  std::optional<Vec2> crosshair;  ///< In pixels.
  std::string_view server_name;
  /// The name of the control that does an action, for signs and prompts.
  KeyLabel label = [](Action action) { return Bindings().label(action, false); };
  const RaceRecords* race = nullptr;
  /// Replaces "Next match in 9" on the results, when the match is not followed by another.
  std::string_view after_results;
  bool damage_numbers = true;
  bool replay = false;
  bool results = true;      ///< False in a part of a split screen, as they take the whole window.
  Colour mark = ink::gold;  ///< Of the arrow over the player's own figure.
  std::span<const Seat> sharing;  ///< The players who share this camera, when there are several.
};

/// For somebody who watches another player: who that is, and a line on what to press.
struct WatchNotice {
  std::string heading;
  std::string help;
};
std::optional<WatchNotice> watch_notice(const Scene& scene, const HudOptions& options);

void draw_hud(const HudContext& hud, const Scene& scene, const view::Camera& camera,
              const HudNotices& hud_notices, const HudOptions& options);

/// Draws one line of text on a bar, centred at that share of the screen's height.
void draw_prompt(Painter& paint, float height, std::string_view text);

}  // namespace rb::app
