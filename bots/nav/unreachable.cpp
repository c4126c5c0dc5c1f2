#include "bots/nav/unreachable.h"

#include <algorithm>
#include <map>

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

/// Where a body that is put here stands, since the game lifts one out of ground.
Vec2 standing_place(Vec2 feet, const Terrain& terrain) {
  return body_at(feet, terrain, {}).position;
}

/// As in item_spots.h; -1 for a spawn.
int item_number(const MapItem& item, const Map& map) {
  if (item.object_class == "goal") return goal_item(map);
  if (item.object_class != "flag") return item.pickup;
  const auto flag = std::ranges::find(map.flags, item.position, &FlagBase::position);
  return flag_item(map, int(flag - map.flags.begin()));
}

/// For each of the items, whether there is a route to it from the spot.
std::vector<bool> reached_from(Spot from, const std::vector<MapItem>& items, Planner& planner,
                               const Terrain& terrain) {
  const Map& map = terrain.map();
  const Graph& graph = planner.graph();
  SelfState self;
  const auto reaches = [&](const MapItem& item) {
    const int item_spot = item_number(item, map);
    const Vec2 place = item_spot < 0 ? standing_place(item.position, terrain) : item.position;
    const Destination to = destination_of({place, item_spot}, graph);
    if (!planner.possible(self, from.floor, to)) return false;
    if (to.aerial_pickup < 0 &&
        !is_over(graph.floors()[to.spot.floor], standing_place(place, terrain), terrain))
      return false;
    // Only a switch can make a route that exists on paper fail at every time.
    return map.switches.empty() || planner.plan(self, from, to).has_value();
  };
  const bool armed = std::ranges::any_of(items, [&](const MapItem& item) {
    return item.pickup >= 0 && map.pickups[item.pickup].kind == PickupKind::rocket && reaches(item);
  });
  if (armed) {
    self.loadout.owned = 1 << int(Weapon::rocket);
    self.loadout.magazine[int(Weapon::rocket)] = 1;
  }
  std::vector<bool> reached(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) reached[i] = reaches(items[i]);
  return reached;
}

/// `reached[spawn][item]`, where the first items are the spawns, in order.
using ReachTable = std::vector<std::vector<bool>>;

/// The hub is the spawn with the most others that it both leads to and is reached from. A spawn
/// is cut off when it has no route to that one, unless the two are of equal standing and one drops
/// down to the other: then it is only the upper one that cannot be reached.
std::vector<bool> cut_off_spawns(const ReachTable& reached) {
  std::vector<std::pair<int, std::ptrdiff_t>> ranks;
  ranks.reserve(reached.size());
  for (std::size_t spawn = 0; spawn < reached.size(); ++spawn) {
    int joined = 0;
    for (std::size_t other = 0; other < reached.size(); ++other)
      joined += int(reached[spawn][other] && reached[other][spawn]);
    ranks.emplace_back(joined, std::count(reached[spawn].begin(), reached[spawn].end(), true));
  }
  const auto hub = std::size_t(std::ranges::max_element(ranks) - ranks.begin());
  std::vector<bool> cut_off(reached.size());
  for (std::size_t spawn = 0; spawn < reached.size(); ++spawn) {
    cut_off[spawn] = spawn != hub && !reached[spawn][hub] &&
                     (!reached[hub][spawn] || ranks[spawn].first < ranks[hub].first);
  }
  return cut_off;
}

using FloorLinks = std::vector<std::vector<int>>;

/// Marks the floors that `links` lead to from those in `open`, passing over any already marked.
void mark_linked(std::vector<int> open, const FloorLinks& links, std::vector<bool>& marked) {
  while (!open.empty()) {
    const int floor = open.back();
    open.pop_back();
    if (marked[floor]) continue;
    marked[floor] = true;
    open.insert(open.end(), links[floor].begin(), links[floor].end());
  }
}

}  // namespace

std::vector<Vec2> spawns_with_no_floor(const Terrain& terrain, const Graph& graph) {
  constexpr int survival_ticks = 3 * ticks_per_second;
  std::vector<Vec2> found;
  for (const Spawn& spawn : terrain.map().spawns) {
    Body body = body_at(spawn.position, terrain, {});
    const NodeId node = graph.nodes().empty() ? no_node : graph.locate(body.position);
    if (node != no_node &&
        is_over(graph.floors()[graph.nodes()[node].floor], body.position, terrain))
      continue;
    for (Tick tick = 0; tick < survival_ticks; ++tick)
      step_in_place(body, {button::up}, terrain, {{tick}});
    if (body.life_state == LifeState::alive) found.push_back(spawn.position);
  }
  return found;
}

std::vector<UnreachableItem> find_unreachable(const Terrain& terrain,
                                              const std::shared_ptr<const Graph>& graph) {
  const Map& map = terrain.map();
  const std::vector<Vec2> left_out = spawns_with_no_floor(terrain, *graph);
  std::vector<MapItem> items = items_of(map);
  std::erase_if(items, [&](const MapItem& item) {
    return item.object_class == "spawn" && std::ranges::count(left_out, item.position) > 0;
  });
  const std::size_t spawns = map.spawns.size() - left_out.size();
  if (spawns == 0) return {};
  ReachTable reached(spawns, std::vector<bool>(items.size()));
  if (!graph->nodes().empty()) {
    Planner planner(map, graph, {.turn_rate = instant_turn}, 0);
    std::map<int, std::size_t> first_on_floor;
    for (std::size_t spawn = 0; spawn < spawns; ++spawn) {
      const Spot from =
          destination_of({standing_place(items[spawn].position, terrain)}, *graph).spot;
      const std::size_t first = first_on_floor.emplace(from.floor, spawn).first->second;
      reached[spawn] =
          first == spawn ? reached_from(from, items, planner, terrain) : reached[first];
    }
  }
  const std::vector<bool> cut_off = cut_off_spawns(reached);
  std::vector<UnreachableItem> found;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i < cut_off.size() && cut_off[i]) {
      found.push_back({items[i], {}});
      continue;
    }
    for (std::size_t spawn = 0; spawn < reached.size(); ++spawn) {
      if (cut_off[spawn] || reached[spawn][i]) continue;
      found.push_back({items[i], items[spawn].position});
      break;
    }
  }
  return found;
}

std::vector<MapItem> unreachable_items(const Terrain& terrain,
                                       const std::shared_ptr<const Graph>& graph) {
  std::vector<MapItem> items;
  for (const UnreachableItem& found : find_unreachable(terrain, graph)) items.push_back(found.item);
  return items;
}

std::vector<Vec2> places_with_no_way_out(const Terrain& terrain, const Graph& graph) {
  if (graph.nodes().empty()) return {};
  const Map& map = terrain.map();
  const int floors = graph.floors().size();
  FloorLinks onward(floors);
  FloorLinks back(floors);
  for (const Edge& edge : graph.edges()) {
    const int from = graph.nodes()[edge.from].floor;
    const int to = graph.nodes()[edge.to].floor;
    if (from == to || edge.kind == EdgeKind::rocket_jump) continue;
    onward[from].push_back(to);
    back[to].push_back(from);
  }
  std::vector<int> homes;
  const auto add_home = [&](Vec2 feet) {
    homes.push_back(graph.nodes()[graph.locate(standing_place(feet, terrain))].floor);
  };
  const std::vector<Vec2> left_out = spawns_with_no_floor(terrain, graph);
  for (const Spawn& spawn : map.spawns) {
    if (std::ranges::count(left_out, spawn.position) == 0) add_home(spawn.position);
  }
  std::vector<bool> entered(floors);
  mark_linked(homes, onward, entered);
  if (map.goal) add_home(*map.goal);
  std::vector<bool> settled(floors);
  mark_linked(homes, back, settled);

  // A region is named by its lowest floor, and all that leads to that one or from it is part of it.
  std::vector<int> trapped;
  for (int floor = 0; floor < floors; ++floor) {
    if (entered[floor] && !settled[floor]) trapped.push_back(floor);
    onward[floor].insert(onward[floor].end(), back[floor].begin(), back[floor].end());
  }
  const auto middle_of = [&](int floor) {
    return graph.floors()[floor].spots[graph.floors()[floor].spots.size() / 2];
  };
  std::ranges::stable_sort(trapped, std::greater(), [&](int floor) { return middle_of(floor).y; });
  std::vector<Vec2> places;
  for (const int floor : trapped) {
    if (!settled[floor]) places.push_back(middle_of(floor));
    mark_linked({floor}, onward, settled);
  }
  return places;
}

}  // namespace rb::nav
