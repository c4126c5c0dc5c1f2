// Fits freely drawn shapes to whole tiles and slopes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/map/map.h"
#include "game/map/tiled/outline.h"

namespace rb::tiled {

/// Bounds the time that one map's ground takes to read, however it is drawn.
class TileBudget {
 public:
  /// For tiles that are read, fitted or painted, empty ones included. Throws Error past the limit.
  void spend(double tiles);

 private:
  double left_ = 48.0 * max_map_side * max_map_side;
};

struct FittedTile {
  std::int64_t x = 0;
  std::int64_t y = 0;
  Tile tile = Tile::empty;
  friend bool operator==(const FittedTile&, const FittedTile&) = default;
};

struct Fit {
  std::vector<FittedTile> tiles;
  /// The first tile of each stretch in which what is played differs plainly from what was drawn.
  std::vector<Point> poor;
};

/// The tiles of `kind` that come nearest to all the shapes together, which are in tiles. Only
/// ground gets slopes. A shape thinner than a tile becomes one tile thick, and a line becomes the
/// top of ground that thick. What lies outside `clip`, whose edges are whole numbers, is left out.
Fit fit_to_tiles(std::span<const Outline> shapes, Tile kind, const Area& clip, TileBudget& budget);

/// The slope that the flags in a tile id make of the unflipped one.
Tile flipped_slope(std::uint32_t id);

}  // namespace rb::tiled
