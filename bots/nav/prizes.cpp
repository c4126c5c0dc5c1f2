#include "bots/nav/prizes.h"

#include "game/arsenal/pickups.h"

namespace rb::nav {

std::vector<Prize> pickup_prizes(const Terrain& terrain, const Floors& floors) {
  constexpr float goal_range = 0.95F;
  std::vector<Pickup> pickups = terrain.map().pickups;
  if (terrain.map().goal) pickups.push_back({*terrain.map().goal});
  std::vector<Prize> prizes;
  for (const Pickup& pickup : pickups) {
    Prize prize{pickup.position};
    // One that hugs a wall or ceiling is taken from the nearest place that a body fits.
    const Box core = item_box(pickup.position).grown(-0.3F);
    const Body fitted = body_at(pickup.position, terrain, {});
    if (fitted.fate == Fate::alive && overlap(body_box(fitted.position), core)) {
      prize.feet = fitted.position;
    }
    if (const int floor = floors.below(prize.feet); floor != no_floor) {
      const float x = floors[floor].clamp(prize.feet.x);
      const Vec2 standing{x, floors[floor].nearest_spot(x).y};
      const bool at_goal = std::ssize(prizes) == goal_prize(terrain.map()) &&
                           distance(standing, pickup.position) < goal_range;
      if (at_goal || prize.taken_from(standing)) prize = {standing, floor};
    }
    prizes.push_back(prize);
  }
  return prizes;
}

std::optional<int> switch_at(const Terrain& terrain, Vec2 feet) {
  const Box box = body_box(feet);
  for (const Shape& shape : terrain.shapes().near(box.centre())) {
    if (surface_of(shape) == Surface::plate && overlap(box, shape.box)) return shape.index;
  }
  return {};
}

}  // namespace rb::nav
