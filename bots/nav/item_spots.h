// Where a body must be to take each item and to touch each switch.
#pragma once

#include <optional>
#include <vector>

#include "bots/nav/floors.h"

namespace rb::nav {

struct ItemSpot {
  Vec2 feet;             ///< The best place for the feet.
  int floor = no_floor;  ///< The floor that has that place; no_floor for one in mid-air.

  /// Whether feet here are surely near enough to take a pickup.
  bool taken_from(Vec2 other) const {
    return std::abs(other.x - feet.x) < 0.6F && std::abs(other.y - feet.y) < 0.7F;
  }
};

// An item is anything that a bot may have to pass through, even in mid-air. Items are numbered:
// first the map's pickups, then a course's goal if there is one, and then the flag bases.
inline int goal_item(const Map& map) { return int(map.pickups.size()); }
inline int flag_item(const Map& map, int flag) {
  return goal_item(map) + (map.goal ? 1 : 0) + flag;
}
inline std::size_t item_count(const Map& map) { return flag_item(map, int(map.flags.size())); }

/// One for each item.
std::vector<ItemSpot> find_item_spots(const Terrain& terrain, const Floors& floors);

/// A switch that feet here would be touching.
std::optional<int> switch_at(const Terrain& terrain, Vec2 feet);

}  // namespace rb::nav
