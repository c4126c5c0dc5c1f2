#include "bots/nav/crawl/distance_field.h"

#include <cmath>

namespace rb::nav {
namespace {

Box whole_tiles(const Box& box, const Map& map) {
  const Box bounds{{}, {float(map.width), float(map.height)}};
  const Vec2 min = bounds.nearest(box.min);
  const Vec2 max = bounds.nearest(box.max);
  return {{std::floor(min.x), std::floor(min.y)}, {std::ceil(max.x), std::ceil(max.y)}};
}

/// Whether a body might fit with its feet in the tile.
bool passable(const Map& map, int x, int y) {
  const Tile tile = map.tile(x, y);
  return !is_block(tile) && tile != Tile::lava &&
         !(is_block(map.tile(x, y - 1)) && is_block(map.tile(x, y + 1)));
}

}  // namespace

DistanceField::DistanceField(const Map& map, std::span<const Vec2> feet, const Box& around,
                             int range)
    : area_(whole_tiles(around.grown(range), map)),
      width_(int(area_.size().x)),
      distances_(std::size_t(width_) * std::size_t(area_.size().y), out_of_range) {
  const int height = int(area_.size().y);
  std::vector<int> open;
  for (const Vec2 place : feet) {
    const int cell = cell_of(place);
    if (cell < 0 || distances_[cell] == 0) continue;
    distances_[cell] = 0;
    open.push_back(cell);
  }
  for (std::size_t next = 0; next < open.size(); ++next) {
    const int cell = open[next];
    const float tiles = distances_[cell] + 1;
    cut_short_ = tiles > range;
    if (cut_short_) break;
    const auto visit = [&](int x, int y) {
      if (x < 0 || y < 0 || x >= width_ || y >= height) return;
      const int other = y * width_ + x;
      if (distances_[other] != out_of_range) return;
      if (!passable(map, int(area_.min.x) + x, int(area_.min.y) + y)) return;
      distances_[other] = tiles;
      open.push_back(other);
    };
    const int x = cell % width_;
    const int y = cell / width_;
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
}

int DistanceField::cell_of(Vec2 feet) const {
  const Vec2 inside = feet - Vec2{0, 0.5F} - area_.min;
  if (inside.x < 0 || inside.y < 0 || inside.x >= area_.size().x || inside.y >= area_.size().y) {
    return -1;
  }
  return int(inside.y) * width_ + int(inside.x);
}

float DistanceField::distance(Vec2 feet) const {
  const int cell = cell_of(feet);
  return cell < 0 ? out_of_range : distances_[cell];
}

}  // namespace rb::nav
