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

/// Whether the shape is something that could harm a rider whose box is this at `tick` of a lap.
bool threatens(const Shape& shape, const Box& box, Tick tick, const Floor& floor,
               const Terrain& terrain) {
  const Surface surface = surface_of(shape);
  if (surface != Surface::mover) {
    const bool harmful =
        surface == Surface::lava || surface == Surface::door || surface == Surface::hazard;
    return harmful && terrain.ever_meets(shape, box);
  }
  if (shape.index == floor.mover) return false;
  // One that keeps step, like the next car on the same path, is in the same place on every lap.
  const std::vector<Mover>& movers = terrain.map().movers;
  const Mover& other = movers[shape.index];
  const bool in_step = movers[floor.mover].cycle.period % other.cycle.period == 0;
  return in_step ? overlap(box, mover_box(other, tick)) : terrain.ever_meets(shape, box);
}

/// 0 if the danger harms a rider now. Otherwise a number of ticks for which it surely will not.
int harmless_ticks(const RideDanger& danger, const Map& map, const Floor& floor,
                   const MapState& map_state) {
  const Mover& ridden = map.movers[floor.mover];
  const int at = ridden.cycle.at(map_state.tick);
  if (at < danger.first) return danger.first - at;
  if (at >= danger.end) return danger.first + ridden.cycle.period - at;
  if (danger.surface == Surface::hazard)
    return is_on(map.hazards[danger.index], map_state.tick) ? 0 : 1;
  if (danger.surface == Surface::door) return is_open(map.doors[danger.index], map_state) ? 1 : 0;
  if (danger.surface != Surface::mover) return 0;

  const Mover& other = map.movers[danger.index];
  const Box box = mover_box(other, map_state.tick);
  const Box rider = rider_boxes(map, floor, map_state.tick)[1];
  if (overlap(box, rider)) return 0;
  const float gap = std::max({box.min.x - rider.max.x, rider.min.x - box.max.x,
                              box.min.y - rider.max.y, rider.min.y - box.max.y});
  const auto speed = [](const Mover& mover) {
    return mover_lap_length(mover) / float(mover.cycle.period);
  };
  return 1 + int(gap / std::max(speed(ridden) + speed(other), 0.001F));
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
        // A hazard reaches a rider anywhere on the top. It can step aside from anything else.
        const bool matters = surface_of(shape) == Surface::hazard || &box == &boxes[1];
        if (matters && threatens(shape, box, at - cycle.phase, floor, terrain)) {
          add(surface_of(shape), shape.index);
        }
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
  const Tick now = map_state.tick;
  Tick first_harm = forever;
  for (const RideDanger& danger : floor.dangers) {
    for (map_state.tick = now;;) {
      // On fixed ticks, so that the answer does not depend on exactly when it is asked.
      map_state.tick += Cycle{ride_sample_ticks}.at(-map_state.tick);
      if (map_state.tick >= std::min(last, first_harm)) break;
      const int harmless = harmless_ticks(danger, map, floor, map_state);
      if (harmless == 0) first_harm = map_state.tick;
      map_state.tick += harmless;
    }
  }
  return first_harm;
}

bool clear_of_machinery(const Terrain& terrain, Vec2 feet) {
  const Box room = body_box(feet).grown(0.4F);
  return std::ranges::none_of(terrain.shapes().near(room.centre()), [&](const Shape& shape) {
    const Surface surface = surface_of(shape);
    return surface >= Surface::jump_pad && surface != Surface::door_switch &&
           terrain.ever_meets(shape, room);
  });
}

}  // namespace rb::nav
