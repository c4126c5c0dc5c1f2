// Finds the movers whose tracks may cross a box of any size.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "game/map/map.h"

namespace rb {

/// For each column and row of tiles, it holds the movers whose bounds begin no later, and those
/// whose bounds end no sooner, as sets of bits. A box intersects the sets at its four sides.
class MoverIndex {
 public:
  explicit MoverIndex(const Map& map);

  /// Calls `test` with the index of at least every mover that ever overlaps the box, once each and
  /// in order, until it returns true.
  template <class Test>
  bool any_of(const Box& box, Test&& test) const {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const Group& movers = groups_[group];
      for (std::uint64_t bits = movers.columns.between(box.min.x, box.max.x) &
                                movers.rows.between(box.min.y, box.max.y);
           bits != 0; bits &= bits - 1) {
        if (test(int(group) * group_size + std::countr_zero(bits))) return true;
      }
    }
    return false;
  }

 private:
  static constexpr int group_size = 64;

  class Axis {
   public:
    explicit Axis(int tiles) : tiles_(tiles), last_(float(tiles - 1)) {}
    void add(float low, float high, int bit);
    std::uint64_t between(float low, float high) const {
      return tiles_[tile_at(high)].begun & tiles_[tile_at(low)].unfinished;
    }

   private:
    struct Tile {
      std::uint64_t begun = 0;
      std::uint64_t unfinished = 0;
    };
    /// The outermost tiles also stand for everything outside the map.
    int tile_at(float place) const { return int(std::clamp(place, 0.0F, last_)); }

    std::vector<Tile> tiles_;
    float last_;
  };
  struct Group {
    Axis columns;
    Axis rows;
  };

  std::vector<Group> groups_;
};

}  // namespace rb
