// A map made ready for collision. Immutable, so any number of threads may share one.
#pragma once

#include <optional>

#include "engine/collision/shape_index.h"
#include "game/map/machinery.h"
#include "game/map/map.h"

namespace rb {

/// What a shape in the terrain's index is. From `jump_pad` on, `Shape::index` says which of the
/// map's objects it stands for. A mover's shape covers its whole track, and a mover on a path has
/// several shapes that do so together. A hazard's shape is its box, also when it has an outline.
enum class Surface : std::uint8_t {
  solid,
  nohook,
  ice,
  platform,
  ladder,
  lava,
  jump_pad,
  mover,
  door,
  door_switch,
  hazard,
  teleporter,
};

constexpr Surface surface_of(const Shape& shape) { return Surface(shape.tag); }
constexpr bool takes_hook(Surface surface) {
  return surface == Surface::solid || surface == Surface::mover;
}

struct RayHit {
  float fraction = 0;  ///< Of the way from the start to the end.
  Vec2 point;
  Vec2 normal;  ///< Of unit length, out of the ground.
  Surface surface = Surface::solid;
  int index = 0;  ///< Of the mover or door.
};

class Terrain {
 public:
  explicit Terrain(Map map);

  const Map& map() const { return map_; }
  const ShapeIndex& shapes() const { return shapes_; }

  /// The first ground, mover or shut door on the way. Rays pass through platforms, ladders and
  /// lava. One that starts inside ground hits it at once.
  std::optional<RayHit> ray(Vec2 from, Vec2 to, const MapState& map_state) const;
  /// The same as `!ray(...)`, and quicker.
  bool clear_line(Vec2 from, Vec2 to, const MapState& map_state) const;
  /// Whether the box overlaps ground, a mover or a shut door.
  bool blocked(const Box& box, const MapState& map_state) const;

  /// Whether the thing that the shape stands for ever overlaps the box. This is exact where the
  /// shape is only a bound: for a mover that does not go straight along an axis, and for a hazard
  /// with an outline.
  bool ever_meets(const Shape& shape, const Box& box) const;

  /// The shape as it stands `ahead` ticks after `map_state.tick`, if it then stops bodies and rays.
  std::optional<Shape> obstacle(const Shape& shape, const MapState& map_state,
                                int ahead = 0) const {
    const Surface surface = surface_of(shape);
    if (surface <= Surface::ice) return shape;
    if (surface == Surface::door && !is_open(map_.doors[shape.index], map_state, ahead))
      return shape;
    if (surface != Surface::mover) return {};
    Shape placed = shape;
    placed.box = mover_box(map_.movers[shape.index], map_state.tick + ahead);
    return placed;
  }

 private:
  Map map_;
  ShapeIndex shapes_;
};

}  // namespace rb
