// What a map is like and whom it suits, worked out from its tiles and objects.
#pragma once

#include <string>

#include "game/map/map.h"

namespace rb::app {

/// How many kinds of thing in the map can kill: lava, hazards and an open bottom.
int count_dangers(const Map& map);
/// Such as "For 6 to 12 players. Large, with lava, jump pads and flags."
std::string describe_arena(const Map& map);
/// Such as "3 checkpoints. With lava and ice."
std::string describe_course(const Map& map);

}  // namespace rb::app
