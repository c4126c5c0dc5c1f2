// First-time hints: each stays up until the player has done what it says.
#pragma once

#include <array>
#include <vector>

#include "game/app/context.h"

namespace rb::app {

/// Marks a hint as learned when the scene shows the player doing what it says.
void note_hints(const Scene& scene, std::array<bool, hint_count>& learned);
/// The hook is what the game is about, so its hint shows from the start, above the first of the
/// others that is still to learn.
std::vector<Hint> hints_to_show(const std::array<bool, hint_count>& learned);

/// Hints are stacked upward from just above the gauges.
struct HintLayout {
  bool small_type;
  float lowest_line;  ///< The middle of the lowest hint.
  float spacing;      ///< From one hint to the next; a hint is no taller than this.
};
HintLayout hint_layout(Vec2 canvas);

/// For one of the players at this machine. Returns false when that player has learned them all.
bool draw_hints(Context& context, int player, const std::array<bool, hint_count>& learned);

}  // namespace rb::app
