#include "bots/nav/safe_time.h"

#include <algorithm>
#include <array>

namespace rb::nav {
namespace {

constexpr int ride_sample_ticks = 3;
constexpr int most_lap_samples = 2048;
constexpr int longest_ride_ticks = to_ticks(150);

/// A rider's box at the left end, in the middle and at the right end of a mover's floor.
std::array<Box, 3> rider_boxes(const Map& map, const Floor& floor, Tick tick) {
  const Mover& mover = map.movers[floor.mover];
  const Vec2 shift = mover_box(mover, tick).min - mover.box.min;
  const Vec2 left = floor.spots.front() + shift;
  const Vec2 right = floor.spots.back() + shift;
  return {body_box(left), body_box(mix(left, right, 0.5F)), body_box(right)};
}

bool in_ground(const Terrain& terrain, const Box& box) {
  return std::ranges::any_of(terrain.shapes().near(box.centre()), [&](const Shape& shape) {
    return surface_of(shape) <= Surface::ice && overlap(box, shape);
  });
}

bool strikes(const RideDanger& danger, const Map& map, const Floor& floor,
             const MapState& map_state) {
  switch (danger.surface) {
    case Surface::hazard:
      return is_on(map.hazards[danger.index], map_state.tick);
    case Surface::door:
      return !is_open(map.doors[danger.index], map_state);
    case Surface::mover:
      return overlap(mover_box(map.movers[danger.index], map_state.tick),
                     rider_boxes(map, floor, map_state.tick)[1]);
    default:
      return true;
  }
}

}  // namespace

std::vector<RideDanger> find_ride_dangers(const Terrain& terrain, const Floor& floor) {
  const Map& map = terrain.map();
  const Cycle& cycle = map.movers[floor.mover].cycle;
  const int stride = std::max(ride_sample_ticks, cycle.period / most_lap_samples);
  std::vector<RideDanger> dangers;
  for (int at = 0; at < cycle.period; at += stride) {
    const auto add = [&](Surface surface, int index) {
      const auto going_on = std::ranges::find_if(dangers, [&](const RideDanger& danger) {
        return danger.surface == surface && danger.index == index && danger.end >= at;
      });
      if (going_on == dangers.end()) {
        dangers.push_back({at, at + stride, surface, index});
      } else {
        going_on->end = at + stride;
      }
    };
    const std::array<Box, 3> boxes = rider_boxes(map, floor, at - cycle.phase);
    // While some part of the top has room, a rider can step there.
    const bool crushed =
        std::ranges::all_of(boxes, [&](const Box& box) { return in_ground(terrain, box); });
    if (crushed || boxes[1].min.y > float(map.height)) add(Surface::solid, 0);
    for (const Box& box : boxes) {
      for (const Shape& shape : terrain.shapes().near(box.centre())) {
        const Surface surface = surface_of(shape);
        const bool blocks = surface == Surface::lava || surface == Surface::door ||
                            (surface == Surface::mover && shape.index != floor.mover);
        const bool matters = surface == Surface::hazard || (blocks && &box == &boxes[1]);
        if (matters && terrain.ever_meets(shape, box)) add(surface, shape.index);
      }
    }
  }
  return dangers;
}

Tick safe_until(const Map& map, const Floor& floor, MapState map_state) {
  if (!floor.unsafe) return forever;
  if (floor.door >= 0) {
    const Door& door = map.doors[floor.door];
    if (is_open(door, map_state)) return map_state.tick;
    const std::optional<int> ticks = ticks_to_change(door, map_state);
    return ticks ? map_state.tick + *ticks : forever;
  }
  const Cycle& cycle = map.movers[floor.mover].cycle;
  const Tick last = map_state.tick + std::clamp(2 * cycle.period, to_ticks(10), longest_ride_ticks);
  // On fixed ticks, so that the answer does not depend on exactly when it is asked.
  map_state.tick += Cycle{ride_sample_ticks}.at(-map_state.tick);
  for (; map_state.tick < last; map_state.tick += ride_sample_ticks) {
    const int at = cycle.at(map_state.tick);
    for (const RideDanger& danger : floor.dangers) {
      if (at >= danger.first && at < danger.end && strikes(danger, map, floor, map_state)) {
        return map_state.tick;
      }
    }
  }
  return forever;
}

}  // namespace rb::nav
