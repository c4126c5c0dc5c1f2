// A part of a map being generated, with places counted from its own floor.
#pragma once

#include <algorithm>

#include "engine/core/random.h"
#include "game/map/map.h"

namespace rb::tool {

/// `x` counts tiles from its left. `up` counts them above its floor: 1 is the lowest row of air,
/// and 0 the floor's top row.
struct Plot {
  Map& map;
  Random& random;
  int left = 0;
  int floor = 0;  ///< The map's row that is the top of the floor.

  void fill(int x, int up, int width, int height, Tile tile) {
    for (int row = floor - up - height + 1; row <= floor - up; ++row) {
      std::fill_n(map.tiles.begin() + std::ptrdiff_t{row} * map.width + left + x, width, tile);
    }
  }
  void pour_lava(int x, int width) {
    fill(x, 0, width, 1, Tile::empty);
    fill(x, -1, width, 1, Tile::lava);
  }

  /// Where feet are on top of that tile.
  Vec2 place(int x, int up) const { return {float(left + x) + 0.5F, float(floor - up)}; }
  Box box(int x, int up, int width, int height) const {
    const Vec2 min{float(left + x), float(floor - up - height + 1)};
    return {min, min + Vec2{float(width), float(height)}};
  }
  Cycle cycle(int least_seconds, int most_seconds) {
    const int period = random.between(to_ticks(least_seconds), to_ticks(most_seconds));
    return {period, random.below(period)};
  }

  /// These add nothing once the map has all that it may.
  void add_spawn(int x, int up) {
    if (map.spawns.size() < max_objects) map.spawns.push_back({place(x, up)});
  }
  void add_pickup(int x, int up) {
    const auto kind = PickupKind(random.below(int(PickupKind::railgun) + 1));
    if (map.pickups.size() < max_objects) map.pickups.push_back({place(x, up), kind});
  }
  /// Whether the map can take a few more machines of every kind.
  bool has_room_for_machines() const {
    constexpr std::size_t few = 3;
    return std::max({map.movers.size(), map.doors.size(), map.hazards.size(), map.jump_pads.size(),
                     map.teleporters.size()}) +
               few <=
           max_objects;
  }
};

/// The share of `plots` that get items, so that those of a very big map are spread over all of it.
inline float item_share(int plots) { return std::min(1.0F, 0.6F * max_objects / float(plots)); }

}  // namespace rb::tool
