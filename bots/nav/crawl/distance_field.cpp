#include "bots/nav/crawl/distance_field.h"

#include <deque>

namespace rb::nav {
namespace {

Box whole_tiles(const Box& box, const Map& map) {
  const Box bounds{{}, {float(map.width), float(map.height)}};
  const Vec2 min = bounds.nearest(box.min);
  const Vec2 max = bounds.nearest(box.max);
  return {{std::floor(min.x), std::floor(min.y)}, {std::ceil(max.x), std::ceil(max.y)}};
}

}  // namespace

DistanceField::DistanceField(const Map& map, std::span<const Vec2> feet, const Box& around,
                             int range)
    : area_(whole_tiles(around.grown(range), map)),
      width_(int(area_.size().x)),
      distances_(std::size_t(width_) * std::size_t(area_.size().y), out_of_reach) {
  const auto passable = [&](Vec2 place) {
    const int x = int(place.x);
    const int y = int(place.y - 0.5F);
    return !is_block(map.tile(x, y)) && map.tile(x, y) != Tile::lava &&
           !(is_block(map.tile(x, y - 1)) && is_block(map.tile(x, y + 1)));
  };
  std::deque<Vec2> open;
  const auto reach = [&](Vec2 place, float tiles) {
    const int cell = cell_of(place);
    if (cell < 0 || distances_[cell] <= tiles) return;
    distances_[cell] = tiles;
    if (tiles < range) open.push_back(place);
  };
  for (const Vec2 place : feet) reach(place, 0);
  for (; !open.empty(); open.pop_front()) {
    const Vec2 place = open.front();
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
      if (passable(place + way)) reach(place + way, distances_[cell_of(place)] + 1);
    }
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
  return cell < 0 ? out_of_reach : distances_[cell];
}

}  // namespace rb::nav
