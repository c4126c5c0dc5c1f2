// Paints tile layers into one grid.
#pragma once

#include "game/map/tiled/sources.h"
#include "game/map/tiled/warnings.h"

namespace rb::tiled {

/// In all the layers of a map, empty tiles included.
inline constexpr std::int64_t max_layer_tiles = std::int64_t{32} * max_map_side * max_map_side;

/// A place in tiles, as Tiled shows it. An infinite map may lie too far out for a float.
struct Point {
  double x = 0;
  double y = 0;
  Vec2 from(Point origin) const { return {float(x - origin.x), float(y - origin.y)}; }
};

struct Area {
  Point min{HUGE_VAL, HUGE_VAL};
  Point max{-HUGE_VAL, -HUGE_VAL};

  bool empty() const { return min.x > max.x; }
  void include(Point point) {
    min = {std::min(min.x, point.x), std::min(min.y, point.y)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y)};
  }
};

class TileGrid {
 public:
  /// For an infinite map, which is as large as what is painted on it.
  TileGrid();
  TileGrid(std::int64_t width, std::int64_t height);

  /// Over the layers before it. `offset` is the sum of its own and its groups'.
  void paint(const Element& layer, Point offset, const TilesetList& tileset_list,
             Warnings& warnings);
  /// Makes an infinite map reach the point. Throws Error when that makes it too large.
  void include(Point point);

  Point origin() const { return area_.empty() ? Point{} : area_.min; }
  /// Sets the map's size and tiles.
  void fill(Map& map) const;

 private:
  struct LayerContext;
  void paint_block(const Element& block, const Element& size, Point corner,
                   LayerContext& layer_context);
  void paint_tile(std::int64_t x, std::int64_t y, std::uint32_t id, LayerContext& layer_context);
  void validate_area() const;

  bool infinite_ = true;
  Area area_;
  std::int64_t tiles_read_ = 0;
  /// As large as a map can be, and wrapping around, so an infinite map fits wherever it lies.
  std::vector<Tile> tiles_;
};

}  // namespace rb::tiled
