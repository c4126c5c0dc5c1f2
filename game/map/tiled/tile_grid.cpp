#include "game/map/tiled/tile_grid.h"

#include "game/map/validate.h"

namespace rb::tiled {
namespace {

static_assert((max_map_side & (max_map_side - 1)) == 0, "the grid wraps with a mask");

std::size_t wrapped(std::int64_t x, std::int64_t y) {
  constexpr std::int64_t mask = max_map_side - 1;
  return std::size_t((y & mask) * max_map_side + (x & mask));
}

void validate_extent(const Area& area) {
  if (area.empty()) return;
  validate_size(std::max(std::int64_t(area.width()), std::int64_t{1}),
                std::max(std::int64_t(area.height()), std::int64_t{1}));
}

}  // namespace

TileGrid::TileGrid() : tiles_(std::size_t{max_map_side} * max_map_side) {}

TileGrid::TileGrid(std::int64_t width, std::int64_t height) {
  validate_size(width, height);
  tiles_.resize(std::size_t(max_map_side * height));
  infinite_ = false;
  area_ = {{}, {double(width), double(height)}};
}

Area TileGrid::limits() const {
  return infinite_ ? Area{{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}} : area_;
}

bool TileGrid::paint(std::int64_t x, std::int64_t y, Tile tile, bool keep_blocks) {
  const Point place{double(x), double(y)};
  if (infinite_) {
    area_.include(place);
    area_.include({place.x + 1, place.y + 1});
  } else if (x < 0 || y < 0 || place.x >= area_.max.x || place.y >= area_.max.y) {
    return false;
  }
  has_blocks_ = has_blocks_ || is_block(tile);
  has_floors_ = has_floors_ || (tile != Tile::ladder && tile != Tile::lava);
  Tile& painted = tiles_[wrapped(x, y)];
  if (!(keep_blocks && is_slope(tile) && is_block(painted))) painted = tile;
  return true;
}

void TileGrid::include(Point point) {
  if (!infinite_) return;
  // What pokes out by a rounding error does not add a row.
  constexpr double slack = 1.0 / 512;
  Area grown = area_;
  grown.include({std::floor(point.x + slack), std::floor(point.y + slack)});
  grown.include({std::ceil(point.x - slack), std::ceil(point.y - slack)});
  validate_extent(grown);
  area_ = grown;
}

void TileGrid::validate_area() const { validate_extent(area_); }

void TileGrid::fill(Map& map) const {
  validate_area();
  map.width = area_.empty() ? 1 : std::max(int(area_.width()), 1);
  map.height = area_.empty() ? 1 : std::max(int(area_.height()), 1);
  const auto left = std::int64_t(origin().x);
  const auto top = std::int64_t(origin().y);
  map.tiles.clear();
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) map.tiles.push_back(tiles_[wrapped(left + x, top + y)]);
  }
}

}  // namespace rb::tiled
