#include "game/map/terrain.h"

#include <functional>
#include <iterator>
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

Box box_around(Vec2 from, Vec2 to) { return enclosing({from, from}, {to, to}).grown(skin); }

bool is_track(const Shape& shape) { return surface_of(shape) == Surface::mover; }

/// It is empty for a map with no movers, which needs only the whole index.
template <class Keep>
std::optional<ShapeIndex> part_of(const ShapeIndex& whole, const Map& map, Keep keep) {
  if (map.movers.empty()) return {};
  std::vector<Shape> shapes;
  std::ranges::copy_if(whole.all(), std::back_inserter(shapes), keep);
  return ShapeIndex(std::move(shapes), {float(map.width), float(map.height)});
}

}  // namespace

Terrain::Terrain(Map map)
    : map_(with_paths_tabulated(with_obstacles_on_grid(std::move(map)))),
      shapes_(shapes_of(map_), {float(map_.width), float(map_.height)}),
      fixed_shapes_(part_of(shapes_, map_, std::not_fn(is_track))),
      tracks_(part_of(shapes_, map_, is_track)),
      movers_(map_) {}

template <class Test>
bool Terrain::any_mover_in(const Box& box, Tick tick, Test&& test) const {
  // The bounds of a wide loop hold many boxes that are nowhere near its track.
  if (!tracks_ || tracks_->surely_clear(box.grown(skin))) return false;
  return movers_.any_of(box, [&](int index) {
    const Shape mover{.box = mover_box(map_.movers[index], tick),
                      .tag = std::uint8_t(Surface::mover),
                      .index = std::int16_t(index)};
    return overlap(box, mover.box) && test(mover);
  });
}

[[gnu::flatten]] bool Terrain::has_mover(const Box& box, Tick tick) const {
  return any_mover_in(box, tick, [](const Shape&) { return true; });
}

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

[[gnu::flatten]] std::optional<RayHit> Terrain::ray(Vec2 from, Vec2 to,
                                                    const MapState& map_state) const {
  std::optional<RayHit> first;
  const auto order = [](const RayHit& hit) {
    return std::tuple(hit.fraction, hit.surface, hit.index, hit.normal.y, hit.normal.x);
  };
  const auto meet = [&](const Shape& shape) {
    const std::optional<Contact> contact = cast_ray(from, to - from, shape);
    if (!contact) return;
    const RayHit hit{contact->fraction, mix(from, to, contact->fraction),
                     normalised(contact->fraction > 0 ? contact->normal : from - to),
                     surface_of(shape), shape.index};
    if (!first || order(hit) < order(*first)) first = hit;
  };
  fixed_shapes().along(from, to, [&](const Shape& candidate) {
    if (const std::optional<Shape> shape = obstacle(candidate, map_state)) meet(*shape);
    // Never 0: shapes that tie must all be seen, whatever order the tree gives them in.
    return first ? std::max(first->fraction, skin) : 1.0F;
  });
  any_mover_in(box_around(from, to), map_state.tick, [&](const Shape& mover) {
    meet(mover);
    return false;
  });
  return first;
}

[[gnu::flatten]] bool Terrain::clear_line(Vec2 from, Vec2 to, const MapState& map_state) const {
  const auto stops = [&](const Shape& shape) {
    return cast_ray(from, to - from, shape).has_value();
  };
  bool clear = true;
  fixed_shapes().along(from, to, [&](const Shape& candidate) {
    const std::optional<Shape> shape = obstacle(candidate, map_state);
    clear = !shape || !stops(*shape);
    return clear ? 1.0F : 0.0F;
  });
  return clear && !any_mover_in(box_around(from, to), map_state.tick, stops);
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
