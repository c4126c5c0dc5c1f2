// The HUD of a race: the stopwatch, splits, the times to beat, and the finish.
#pragma once

#include "game/app/hud/hud_context.h"
#include "game/app/hud/race_records.h"

namespace rb::app {

/// How far the list of times reaches in from the canvas's right edge.
inline constexpr float race_times_room = 198;

/// "-0.42" for a time that is ahead, and "+1.05" for one that is behind.
std::string time_gap_text(int ticks);
/// The next medal above what the time wins, and how much faster it needs; empty after the best.
std::string next_medal_text(int ticks, int bot_ticks);

/// The stopwatch and the checkpoints passed, and for a while the latest split.
void draw_race_bar(const HudContext& hud, const Scene& scene, const RaceRecords& records);
/// The medals' times and the player's best, and the standings when several race. Returns its box.
Box draw_race_times(const HudContext& hud, const Scene& scene, const RaceRecords& records);
/// How to start, or how the racer's finished run went.
void draw_race_advice(Painter& paint, const Scene& scene, const RaceRecords& records,
                      const KeyLabel& label);
/// A card for each medal, with its time. Those that `ticks` wins are lit; 0 wins none.
void draw_medal_cards(Painter& paint, Box area, int ticks, int bot_ticks);

}  // namespace rb::app
