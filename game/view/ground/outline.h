// The edges of ground, as they should be seen.
#pragma once

#include <vector>

#include "game/map/map.h"

namespace rb::view {

/// The map's tile, and beyond its borders what should appear there: ground carries on, and a map
/// smaller than the view is shown walled in, as it is.
Tile seen_tile(const Map& map, int x, int y);

constexpr bool is_ground(Tile tile) { return is_block(tile) || is_slope(tile); }

enum class Material : std::uint8_t { ground, nohook, ice, lava };

/// Whether the point is in that stuff.
bool inside(const Map& map, Material material, Vec2 point);

struct Edge {
  Vec2 from;
  Vec2 to;
  Vec2 normal;  ///< Out of the stuff; each part is -1, 0 or 1.

  friend bool operator==(const Edge&, const Edge&) = default;
};

/// Tiles from (left, top) up to (right, bottom).
struct TileRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

TileRange tiles_under(const Box& box);

/// Where the stuff ends, with level and upright runs joined. Lava has edges only toward the air.
std::vector<Edge> outline(const Map& map, Material material, const TileRange& range);

}  // namespace rb::view
