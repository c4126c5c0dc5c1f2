// The helicopter of an outbreak: it comes where it is called, takes a load of civilians, and
// leaves.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Ignored unless it is away, and has a flight left.
void call_helicopter(const TickContext& context, Vec2 landing);
void tick_helicopter(const TickContext& context);

/// Who has just had the walker on a rope, or no_seat.
Seat recent_hauler(const Walker& walker, Tick now);

}  // namespace rb
