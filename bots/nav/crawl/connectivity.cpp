#include "bots/nav/crawl/connectivity.h"

#include <algorithm>

#include "bots/nav/graph.h"

namespace rb::nav {
namespace {

/// While there are no more unconnected ledges than this, any of them may be a stepping stone.
/// Otherwise only those within `stepping_stone_range` of something wanted are.
constexpr std::size_t few_ledges = 64;
constexpr float stepping_stone_range = 60;

}  // namespace

Connectivity::Connectivity(const CrawlMap& crawl_map, std::span<const Edge> edges, bool wary)
    : crawl_map_(&crawl_map),
      wary_(wary),
      wanted_(crawl_map.floors().size()),
      taken_(crawl_map.detector().items().size()) {
  const Floors& floors = crawl_map.floors();
  const std::vector<int> items = item_floors(crawl_map.map(), floors);
  const std::vector<Node>& nodes = crawl_map.nodes();
  const auto usable = [&](const Edge& edge) {
    return edge.kind != EdgeKind::rocket_jump && counts(nodes[edge.from].floor) &&
           counts(nodes[edge.to].floor);
  };
  reachability_ = Reachability(floors.size(), nodes, edges, items, usable);
  for (const int floor : items) wanted_[floor] = true;
  std::vector<int> origins;
  for (const Spawn& spawn : crawl_map.map().spawns) origins.push_back(floors.below(spawn.position));
  std::erase(origins, no_floor);
  for (int floor = 0; floor < floors.size(); ++floor) {
    if (from_hub(floor)) origins.push_back(floor);
  }
  reached_ = reachability_.floors_reached(origins);
  for (const Edge& edge : edges) {
    if (edge.pickup >= 0 && usable(edge) && reached(nodes[edge.from].floor)) {
      taken_[edge.pickup] = true;
    }
  }
}

void Connectivity::add_floor_targets(bool wanted, std::vector<SearchTarget>& targets) const {
  using enum SearchTarget::Kind;
  using Priority = SearchTarget::Priority;
  for (int i = 0; i < crawl_map_->floors().size(); ++i) {
    if (wanted_[i] != wanted || !counts(i)) continue;
    if (!from_hub(i)) {
      targets.push_back({enter_floor, i, wanted ? Priority::wanted : Priority::ledge, wanted});
    }
    if (!to_hub(i) && (wanted || reached(i))) {
      targets.push_back(
          {leave_floor, i, wanted ? Priority::wanted : Priority::stepping_stone, wanted});
    }
  }
}

std::vector<SearchTarget> Connectivity::targets() const {
  using enum SearchTarget::Kind;
  using Priority = SearchTarget::Priority;
  std::vector<SearchTarget> targets;
  for (int i = 0; i < int(taken_.size()); ++i) {
    if (crawl_map_->detector().items()[i].floor == no_floor && !taken_[i]) {
      targets.push_back({take_item, i, Priority::wanted, true});
    }
  }
  const std::vector<Teleporter>& teleporters = crawl_map_->map().teleporters;
  for (int i = 0; i < int(teleporters.size()); ++i) {
    const int floor = crawl_map_->floors().below(teleporters[i].exit);
    if (floor == no_floor || !from_hub(floor)) {
      targets.push_back({use_teleporter, i, Priority::wanted, true});
    }
  }
  add_floor_targets(true, targets);
  std::vector<Vec2> wanted_places;
  wanted_places.reserve(targets.size());
  for (const SearchTarget& target : targets) wanted_places.push_back(places_of(target).front());
  if (!wary_ || !targets.empty()) add_floor_targets(false, targets);

  const std::span<SearchTarget> ledges = std::span(targets).subspan(wanted_places.size());
  for (SearchTarget& ledge : ledges) {
    const Vec2 place = crawl_map_->floors()[ledge.index].spots.front();
    ledge.any_distance = !wanted_places.empty() && ledges.size() <= few_ledges;
    const auto near = [&](Vec2 wanted) { return distance(wanted, place) < stepping_stone_range; };
    if (ledge.any_distance || std::ranges::any_of(wanted_places, near)) {
      ledge.priority = Priority::stepping_stone;
    }
  }
  return targets;
}

std::vector<Vec2> Connectivity::places_of(const SearchTarget& target) const {
  switch (target.kind) {
    case SearchTarget::Kind::take_item:
      return {crawl_map_->detector().items()[target.index].feet};
    case SearchTarget::Kind::use_teleporter:
      return {crawl_map_->map().teleporters[target.index].box.centre() + Vec2{0, 0.45F}};
    default:
      return crawl_map_->floors()[target.index].spots;
  }
}

std::vector<Vec2> Connectivity::changes_since(const Connectivity& earlier) const {
  std::vector<Vec2> places;
  for (int i = 0; i < crawl_map_->floors().size(); ++i) {
    if (from_hub(i) != earlier.from_hub(i) || to_hub(i) != earlier.to_hub(i) ||
        reached(i) != earlier.reached(i)) {
      places.push_back(crawl_map_->floors()[i].spots.front());
      places.push_back(crawl_map_->floors()[i].spots.back());
    }
  }
  return places;
}

}  // namespace rb::nav
