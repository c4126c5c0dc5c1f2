#include "game/map/mover_index.h"

#include "game/map/machinery.h"

namespace rb {

MoverIndex::MoverIndex(const Map& map) {
  for (int index = 0; index < std::ssize(map.movers); ++index) {
    const int bit = index % group_size;
    if (bit == 0) groups_.push_back({Axis(map.width), Axis(map.height)});
    // A mover's place is rounded to the collision grid, which may be just outside its bounds.
    const Box bounds = mover_bounds(map.movers[index]).grown(skin);
    groups_.back().columns.add(bounds.min.x, bounds.max.x, bit);
    groups_.back().rows.add(bounds.min.y, bounds.max.y, bit);
  }
}

void MoverIndex::Axis::add(float low, float high, int bit) {
  const std::uint64_t mover = std::uint64_t{1} << bit;
  for (int tile = tile_at(low); tile < std::ssize(tiles_); ++tile) tiles_[tile].begun |= mover;
  for (int tile = tile_at(high); tile >= 0; --tile) tiles_[tile].unfinished |= mover;
}

}  // namespace rb
