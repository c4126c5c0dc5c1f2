// The one grid of tiles into which all of a map's layers are painted.
#pragma once

#include "game/map/map.h"
#include "game/map/tiled/outline.h"

namespace rb::tiled {

class TileGrid {
 public:
  /// For an infinite map, which is as large as what is painted on it.
  TileGrid();
  TileGrid(std::int64_t width, std::int64_t height);

  bool infinite() const { return infinite_; }
  /// Where tiles may be painted.
  Area limits() const;
  /// False when the place is outside a finite map. A slope does not replace a block if
  /// `keep_blocks`. An infinite map grows without a check: call `validate_area` afterwards.
  bool paint(std::int64_t x, std::int64_t y, Tile tile, bool keep_blocks = false);
  /// Makes an infinite map reach the point. Throws Error, changing nothing, if that is too large.
  void include(Point point);
  /// Throws Error when an infinite map has grown too large.
  void validate_area() const;

  /// Whether a tile that is ground from edge to edge has been painted.
  bool has_blocks() const { return has_blocks_; }
  /// Whether any ground, slope or platform has.
  bool has_floors() const { return has_floors_; }

  Point origin() const { return area_.empty() ? Point{} : area_.min; }
  /// Sets the map's size and tiles.
  void fill(Map& map) const;

 private:
  bool infinite_ = true;
  bool has_blocks_ = false;
  bool has_floors_ = false;
  Area area_;
  /// As large as a map can be, and wrapping around, so an infinite map fits wherever it lies.
  std::vector<Tile> tiles_;
};

}  // namespace rb::tiled
