#include "bots/nav/item_spots.h"

#include "game/weapons/pickups.h"

namespace rb::nav {

std::vector<ItemSpot> find_item_spots(const Terrain& terrain, const Floors& floors) {
  constexpr float goal_range = 0.95F;
  std::vector<Pickup> pickups = terrain.map().pickups;
  if (terrain.map().goal) pickups.push_back({*terrain.map().goal});
  for (const FlagBase& flag : terrain.map().flags) pickups.push_back({flag.position});
  std::vector<ItemSpot> item_spots;
  for (const Pickup& pickup : pickups) {
    ItemSpot item_spot{pickup.position};
    // One that hugs a wall or ceiling is taken from the nearest place that a body fits.
    const Box core = item_box(pickup.position).grown(-0.3F);
    const Body fitted = body_at(pickup.position, terrain, {});
    if (fitted.life_state == LifeState::alive && overlap(body_box(fitted.position), core)) {
      item_spot.feet = fitted.position;
    }
    if (const int floor = floors.below(item_spot.feet); floor != no_floor) {
      const float x = floors[floor].clamp(item_spot.feet.x);
      const Vec2 standing{x, floors[floor].nearest_spot(x).y};
      const bool at_goal = terrain.map().goal &&
                           std::ssize(item_spots) == goal_item(terrain.map()) &&
                           distance(standing, pickup.position) < goal_range;
      if (at_goal || item_spot.taken_from(standing)) item_spot = {standing, floor};
    }
    item_spots.push_back(item_spot);
  }
  return item_spots;
}

std::optional<int> switch_at(const Terrain& terrain, Vec2 feet) {
  const Box box = body_box(feet);
  for (const Shape& shape : terrain.shapes().near(box.centre())) {
    if (surface_of(shape) == Surface::door_switch && overlap(box, shape.box)) return shape.index;
  }
  return {};
}

}  // namespace rb::nav
