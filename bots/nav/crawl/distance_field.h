// How far each nearby tile is from some places, through open air. It steers a deep search.
#pragma once

#include <span>
#include <vector>

#include "game/map/map.h"

namespace rb::nav {

class DistanceField {
 public:
  static constexpr float out_of_range = 1e6F;

  /// Measures to the nearest of `feet`, for ways of up to `range` tiles that stay within `range`
  /// tiles of `around`.
  DistanceField(const Map& map, std::span<const Vec2> feet, const Box& around, int range);

  /// In tiles, or `out_of_range`.
  float distance(Vec2 feet) const;
  const Box& area() const { return area_; }
  /// Whether a longer range would have covered more.
  bool cut_short() const { return cut_short_; }

 private:
  int cell_of(Vec2 feet) const;

  Box area_;
  int width_;
  std::vector<float> distances_;
  bool cut_short_ = false;
};

}  // namespace rb::nav
