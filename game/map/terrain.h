// A map made ready for collision. Immutable, so any number of threads may share one.
#pragma once

#include <optional>

#include "engine/collision/shape_index.h"
#include "game/map/machinery.h"
#include "game/map/map.h"
#include "game/map/mover_index.h"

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

  /// Like `ShapeIndex::near` for the box's centre, but it may leave out the tracks of movers that
  /// do not overlap the box at that tick. Most of a track is empty at any moment.
  std::span<const Shape> shapes_near(const Box& box, Tick tick) const {
    // A track or two are quicker to test than to leave out. Machinery comes last among the shapes.
    constexpr std::size_t many = 3;
    const std::span<const Shape> near = shapes_.near(box.centre());
    const bool crowded =
        tracks_ && near.size() >= many && surface_of(near.last(many)[0]) >= Surface::mover;
    return crowded && !has_mover(box, tick) ? fixed_shapes().near(box.centre()) : near;
  }
  /// True only when nothing overlaps the box at that tick.
  bool surely_clear(const Box& box, Tick tick) const {
    return shapes_.surely_clear(box) ||
           (fixed_shapes_ && fixed_shapes_->surely_clear(box) && !has_mover(box, tick));
  }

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
  const ShapeIndex& fixed_shapes() const { return fixed_shapes_ ? *fixed_shapes_ : shapes_; }
  bool has_mover(const Box& box, Tick tick) const;
  /// Calls `test` with each mover that overlaps the box at that tick, until it returns true.
  template <class Test>
  bool any_mover_in(const Box& box, Tick tick, Test&& test) const;

  Map map_;
  ShapeIndex shapes_;
  /// On a map with movers, these two divide the shapes between them.
  std::optional<ShapeIndex> fixed_shapes_;
  std::optional<ShapeIndex> tracks_;
  MoverIndex movers_;
};

}  // namespace rb
