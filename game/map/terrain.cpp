#include "game/map/terrain.h"

#include <utility>

#include "game/map/shapes.h"

namespace rb {
namespace {

/// Bodies rest against movers and doors, so their edges must lie on the collision grid.
Map with_obstacles_on_grid(Map map) {
  const auto snap = [](Box& box) { box = {position_on_grid(box.min), position_on_grid(box.max)}; };
  for (Mover& mover : map.movers) snap(mover.box);
  for (Door& door : map.doors) snap(door.box);
  return map;
}

Map with_paths_tabulated(Map map) {
  // This keeps the tables under a megabyte. Paths past it give the same offsets, more slowly.
  int ticks_left = 120'000;
  for (Mover& mover : map.movers) {
    if (mover.path.empty() || mover.cycle.period > ticks_left) continue;
    ticks_left -= mover.cycle.period;
    mover.path.tabulate(mover.cycle.period);
  }
  return map;
}

/// A ray may cross several legs of a mover's track, and need only be tested against the mover once.
class MetMovers {
 public:
  bool is_repeat(const Shape& shape) {
    if (surface_of(shape) != Surface::mover || shape.index >= 64) return false;
    const std::uint64_t bit = std::uint64_t{1} << shape.index;
    return (std::exchange(met_, met_ | bit) & bit) != 0;
  }

 private:
  std::uint64_t met_ = 0;
};

}  // namespace

Terrain::Terrain(Map map)
    : map_(with_paths_tabulated(with_obstacles_on_grid(std::move(map)))),
      shapes_(shapes_of(map_), {float(map_.width), float(map_.height)}) {}

bool Terrain::ever_meets(const Shape& shape, const Box& box) const {
  if (!overlap(box, shape.box)) return false;
  if (surface_of(shape) == Surface::hazard) return touches(map_.hazards[shape.index], box);
  if (surface_of(shape) != Surface::mover) return true;
  const Mover& mover = map_.movers[shape.index];
  const auto meets_on_leg = [&](Vec2 from, Vec2 to) {
    const Shape widened{{box.min - mover.box.size(), box.max}};
    return cast_ray(mover.box.min + from, to - from, widened).has_value();
  };
  if (mover.path.empty()) return meets_on_leg({}, mover.travel);
  const std::vector<Vec2>& corners = mover.path.corners();
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (meets_on_leg(corners[i - 1], corners[i])) return true;
  }
  return mover.path.closed() && meets_on_leg(corners.back(), corners.front());
}

std::optional<RayHit> Terrain::ray(Vec2 from, Vec2 to, const MapState& map_state) const {
  std::optional<RayHit> first;
  const auto order = [](const RayHit& hit) {
    return std::tuple(hit.fraction, hit.surface, hit.index, hit.normal.y, hit.normal.x);
  };
  MetMovers movers;
  const auto visit = [&](const Shape& candidate) {
    const auto shape = movers.is_repeat(candidate) ? std::nullopt : obstacle(candidate, map_state);
    if (const auto contact = shape ? cast_ray(from, to - from, *shape) : std::nullopt) {
      const RayHit hit{contact->fraction, mix(from, to, contact->fraction),
                       normalised(contact->fraction > 0 ? contact->normal : from - to),
                       surface_of(*shape), shape->index};
      if (!first || order(hit) < order(*first)) first = hit;
    }
    // Never 0: shapes that tie must all be seen, whatever order the tree gives them in.
    return first ? std::max(first->fraction, skin) : 1.0F;
  };
  shapes_.along(from, to, visit);
  return first;
}

bool Terrain::clear_line(Vec2 from, Vec2 to, const MapState& map_state) const {
  bool clear = true;
  MetMovers movers;
  const auto visit = [&](const Shape& candidate) {
    const auto shape = movers.is_repeat(candidate) ? std::nullopt : obstacle(candidate, map_state);
    clear = !shape || !cast_ray(from, to - from, *shape);
    return clear ? 1.0F : 0.0F;
  };
  shapes_.along(from, to, visit);
  return clear;
}

bool Terrain::blocked(const Box& box, const MapState& map_state) const {
  const auto blocks = [&](const Shape& candidate) {
    const std::optional<Shape> shape = obstacle(candidate, map_state);
    return shape && overlap(box, *shape);
  };
  if (box.size().x <= 2 * ShapeIndex::near_range.x &&
      box.size().y <= 2 * ShapeIndex::near_range.y) {
    return std::ranges::any_of(shapes_.near(box.centre()), blocks);
  }
  return std::ranges::any_of(shapes_.within(box), [&](int i) { return blocks(shapes_.all()[i]); });
}

}  // namespace rb
