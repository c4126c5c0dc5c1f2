// Finds the mistakes in a valid map that can be seen without moving a body.
#pragma once

#include "game/map/load.h"

namespace rb {

/// A spawn, pickup, flag or goal.
struct MapItem {
  std::string_view object_class;
  Vec2 position;
  int pickup = -1;  ///< Into Map::pickups.
};

/// The spawns come first, in the map's order.
std::vector<MapItem> items_of(const Map& map);

/// Items and exits in ground, lava or machinery, spawns and exits that fall to their death,
/// switches that open nothing, checkpoints with no floor, and what one team has and the other
/// lacks.
std::vector<MapWarning> inspect(const Map& map);

/// For a map that is not an obstacle course: so few spawns that players would be killed as they
/// appear.
std::optional<MapWarning> too_few_spawns(const Map& map);

}  // namespace rb
