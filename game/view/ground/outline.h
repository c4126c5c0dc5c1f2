// Finds the edges of the ground, for drawing.
#pragma once

#include <vector>

#include "game/map/map.h"

namespace rb::view {

/// The tile to draw at a position, which may be outside the map. There the ground at the border
/// continues, and a map smaller than the view gets walls, since its sides and top are closed.
Tile drawn_tile(const Map& map, int x, int y);

constexpr bool is_ground(Tile tile) { return is_block(tile) || is_slope(tile); }

enum class Material : std::uint8_t { ground, nohook, ice, lava };

/// Whether the point is in that material.
bool inside(const Map& map, Material material, Vec2 point);

struct Edge {
  Vec2 from;
  Vec2 to;
  Vec2 normal;  ///< Out of the material; each part is -1, 0 or 1.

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

/// The material's edges, with straight runs merged. Lava has edges only where it meets air.
std::vector<Edge> outline(const Map& map, Material material, const TileRange& range);

}  // namespace rb::view
