// How far each nearby tile is from some places, through open air. It steers a deep search.
#pragma once

#include <span>
#include <vector>

#include "game/map/map.h"

namespace rb::nav {

class Guide {
 public:
  /// Farther than this counts as out of reach.
  static constexpr int range = 60;

  /// Measures to the nearest of `feet`, within `range` of `around`.
  Guide(const Map& map, std::span<const Vec2> feet, const Box& around);

  /// In tiles; over `range` where there is no such way.
  float distance(Vec2 feet) const;
  const Box& area() const { return area_; }

 private:
  int cell_of(Vec2 feet) const;

  Box area_;
  int width_;
  std::vector<float> distances_;
};

}  // namespace rb::nav
