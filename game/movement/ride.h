// What movers and doors do to a body: carry it, shove it, or crush it.
#pragma once

#include "game/map/terrain.h"
#include "game/movement/body.h"

namespace rb {

/// How far the mover goes in the tick after `tick`.
Vec2 mover_shift(const Mover& mover, Tick tick);

/// Afterwards the body is clear of every moving part as it stands at the next tick, or crushed.
void ride(Body& body, const Terrain& terrain, const MapState& map_state);

}  // namespace rb
