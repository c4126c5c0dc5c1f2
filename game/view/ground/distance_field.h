// Signed distance fields of the ground, which its shading is computed from.
#pragma once

#include <span>
#include <vector>

#include "game/view/ground/outline.h"

namespace rb::view {

/// Distances to the edge of each material, in tiles: positive inside it and negative outside.
struct DistanceSample {
  float depth = 0;  ///< In ground of any kind, with its corners rounded.
  float nohook = 0;
  float ice = 0;
  float lava = 0;
  float below_floor = 0;  ///< How far under the nearest floor.
  float facing = 0;       ///< 1 if the nearest edge faces the light, -1 if it faces away.
};

constexpr DistanceSample between(const DistanceSample& a, const DistanceSample& b, float t) {
  return {
      mix(a.depth, b.depth, t), mix(a.nohook, b.nohook, t),           mix(a.ice, b.ice, t),
      mix(a.lava, b.lava, t),   mix(a.below_floor, b.below_floor, t), mix(a.facing, b.facing, t)};
}

/// Samples on a grid that is fixed to the map, so that neighbouring areas agree along their seam.
class DistanceField {
 public:
  static constexpr int per_tile = 8;
  /// Distances to ground and lava are clamped to this.
  static constexpr float max_distance = 3;

  /// Noise displaces plain walls and ceilings by up to `roughness`. Floors stay flat.
  DistanceField(const Map& map, const Box& area, float roughness);

  /// Fills `samples` with those at `start` and every `step` to its right, all within the area.
  void scan(Vec2 start, float step, std::span<DistanceSample> samples) const;

 private:
  using Field = std::vector<float>;

  Vec2 point(int column, int row) const;
  template <class Measure>
  Field nearest(std::span<const Edge> edges, float limit, Measure measure) const;
  Field depths(const Map& map, Material material, std::span<const Edge> edges, float limit) const;
  void blur(Field& field) const;

  TileRange tiles_;
  int columns_;
  int rows_;
  std::vector<DistanceSample> samples_;
};

}  // namespace rb::view
