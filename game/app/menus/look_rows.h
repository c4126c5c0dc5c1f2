// The menu rows in which a player chooses colours, an outfit and a voice, and their preview.
#pragma once

#include "game/app/hud/hud_context.h"
#include "game/app/ui/ui.h"

namespace rb::app {

/// Cuts six rows off the top of `list`. Returns whether the identity changed.
bool look_rows(Ui& ui, Box& list, Identity& identity);
/// The figure as large as fits the box, and under it, small, as each team would wear it. It moves
/// as `seconds` pass.
void draw_look_preview(const HudContext& hud, Box box, const Identity& identity, float seconds);

}  // namespace rb::app
