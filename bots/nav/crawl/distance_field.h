// How far each nearby tile is from some places, through open air. It steers a deep search.
#pragma once

#include <span>
#include <vector>

#include "game/map/map.h"

namespace rb::nav {

class DistanceField {
 public:
  /// Measures to the nearest of `feet`, within `range` tiles of `around`.
  DistanceField(const Map& map, std::span<const Vec2> feet, const Box& around, int range);

  static constexpr float out_of_reach = 600;
  /// In tiles, or `out_of_reach`.
  float distance(Vec2 feet) const;
  const Box& area() const { return area_; }

 private:
  int cell_of(Vec2 feet) const;

  Box area_;
  int width_;
  std::vector<float> distances_;
};

}  // namespace rb::nav
