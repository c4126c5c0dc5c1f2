// The parts of the HUD that show the current state: health, ammunition, score and the net graph.
#pragma once

#include "game/app/hud/hud_context.h"
#include "game/client/net_stats.h"

namespace rb::app {

/// Health, armor and the power-up; the weapons and the magazine.
void draw_player_state(const HudContext& hud, const Player& player);
inline constexpr Vec2 compact_state_size{220, 56};
/// The same in one small box with the player's name, for players who share a camera. A dead
/// player's shows the wait. `mark` is the colour of that player's own marker.
void draw_compact_player_state(const HudContext& hud, const Scene& scene, const Player& player,
                               Box box, Colour mark);
/// What a player who is not alive is waiting for.
std::string respawn_text(const WorldState& state, const Player& player);
/// The clock, and the viewer's rank or the teams' scores.
void draw_clock_and_score(const HudContext& hud, const Scene& scene);
/// The leader's name and score, or the runner-up's when the viewer leads. It starts at `left`.
void draw_best_rival(const HudContext& hud, const Scene& scene, Vec2 left);
Vec2 countdown_place(const Painter& paint);
/// The whole seconds in `ticks_left`, over two lines of text.
void draw_countdown(Painter& paint, Tick ticks_left, std::string_view title,
                    std::string_view detail);
void draw_net_graph(const HudContext& hud, const client::NetStats& stats);

}  // namespace rb::app
