// How much a body depends on its next throw of the hook to stay alive. A plan is simulated alone on
// the map, but a real throw may catch a player instead, and a blast may shove the body.
#pragma once

#include "bots/tactics/travel_grid.h"
#include "game/movement/body.h"

namespace rb::lookahead {

/// 0 when braking or carrying on keeps the body clear of lava, the pit and every hazard for long
/// enough to throw twice. It rises to 1 as the time left runs out. It is a rough estimate over the
/// grid, and cheap enough for every press that is tried.
float death_risk(const Body& body, Tick tick, const Map& map, const tactics::TravelGrid& grid);

}  // namespace rb::lookahead
