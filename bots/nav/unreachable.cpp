#include "bots/nav/unreachable.h"

#include <algorithm>
#include <set>

#include "bots/nav/planner.h"
#include "bots/nav/playback.h"

namespace rb::nav {
namespace {

/// An item this far to the side of the floor that it is taken to be on has nothing under it.
constexpr float farthest_from_floor = 2.5F;

bool is_over(const Floor& floor, Vec2 place, const Terrain& terrain) {
  const Vec2 spot = floor.nearest_spot(place.x);
  return floor.mover >= 0 ||
         (std::abs(spot.x - place.x) < farthest_from_floor &&
          terrain.clear_line(body_box(spot).centre(), place - Vec2{0, 0.25F}, {}));
}

}  // namespace

std::vector<MapItem> unreachable_items(const Terrain& terrain,
                                       const std::shared_ptr<const Graph>& graph) {
  const Map& map = terrain.map();
  std::vector<MapItem> items = items_of(map);
  if (graph->nodes().empty()) return items;
  Planner planner(map, graph, {.turn_rate = instant_turn}, 0);
  // Only a switch can make a route that exists on paper fail at every time.
  const auto reaches = [&](const SelfState& self, Spot from, const MapItem& item) {
    const int item_spot = item.object_class == "goal" ? goal_item(map) : item.pickup;
    const Destination to = destination_of({item.position, item_spot}, *graph);
    if (!planner.possible(self, from.floor, to)) return false;
    if (to.aerial_pickup < 0 && !is_over(graph->floors()[to.spot.floor], item.position, terrain)) {
      return false;
    }
    return map.switches.empty() || planner.plan(self, from, to).has_value();
  };

  std::vector<bool> cut_off(items.size());
  std::set<int> floors_done;
  for (const Spawn& spawn : map.spawns) {
    const Spot from = destination_of({spawn.position}, *graph).spot;
    if (!floors_done.insert(from.floor).second) continue;
    SelfState self;
    const bool armed = std::ranges::any_of(items, [&](const MapItem& item) {
      return item.pickup >= 0 && map.pickups[item.pickup].kind == PickupKind::rocket &&
             reaches(self, from, item);
    });
    if (armed) {
      self.loadout.owned = 1 << int(Weapon::rocket);
      self.loadout.magazine[int(Weapon::rocket)] = 1;
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
      cut_off[i] = cut_off[i] || !reaches(self, from, items[i]);
    }
  }
  std::vector<MapItem> found;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (cut_off[i]) found.push_back(items[i]);
  }
  return found;
}

}  // namespace rb::nav
