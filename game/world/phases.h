// The match's clock: warm-up, countdown, play, sudden death, results.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Sets the first phase that the rules give any time to.
void open_phases(WorldState& state, const Rules& rules);

/// Moves on when a phase's time is up or the match is decided. Returns true when the warm-up has
/// just ended, and everything should start afresh.
bool advance_phase(const TickContext& context);

}  // namespace rb
