#include "bots/crowd/walk_graph.h"

#include <algorithm>
#include <queue>

namespace rb::crowd {
namespace {

/// Added to the time of a move, so that walkers keep to the floor where they can.
constexpr int move_price_ticks = 20;
constexpr int timed_move_price_ticks = 120;
/// A region with a smaller share of the largest one's places gets no civilians.
constexpr float least_home_share = 0.3F;

bool walkers_use(const nav::Floor& floor) { return !floor.unsafe && !floor.narrow; }

bool walkers_use(const nav::Edge& edge, const Map& map) {
  const auto needs_tool = [](nav::ButtonHold hold) {
    return (hold.buttons & (button::hook | button::fire)) != 0;
  };
  const auto needs_switch = [&](const nav::Gate& gate) {
    return gate.is_door && map.doors[gate.index].switch_index >= 0;
  };
  // A move that touches a switch may count on the door that it opens, and walkers press none.
  return edge.damage == 0 && !edge.learned && !edge.touch &&
         std::ranges::none_of(edge.program, needs_tool) &&
         std::ranges::none_of(edge.gates, needs_switch);
}

/// By place: whether the links lead to it from `start`.
std::vector<bool> flood(const auto& links, Place start) {
  std::vector<bool> reached(links.size());
  reached[start] = true;
  for (std::vector<Place> open{start}; !open.empty();) {
    const Place place = open.back();
    open.pop_back();
    for (const auto& link : links[place]) {
      if (!reached[link.place]) open.push_back(link.place);
      reached[link.place] = true;
    }
  }
  return reached;
}

}  // namespace

WalkGraph::WalkGraph(std::shared_ptr<const Terrain> terrain,
                     std::shared_ptr<const nav::Graph> graph)
    : terrain_(std::move(terrain)), graph_(std::move(graph)) {
  choose_places();
  link_places();
  find_regions();
  find_homes();
  fields_.resize(nodes_.size());
}

void WalkGraph::choose_places() {
  const std::span<const nav::Node> nodes = graph_->nodes();
  for (nav::NodeId id = 0; id < int(nodes.size()); ++id) {
    if (walkers_use(graph_->floors()[nodes[id].floor])) nodes_.push_back(id);
  }
  if (size() > most_places) {
    const Vec2 spawn = terrain_->map().spawns.front().position;
    std::ranges::nth_element(nodes_, nodes_.begin() + most_places, {}, [&](nav::NodeId id) {
      return std::pair(distance(nodes[id].position, spawn), id);
    });
    nodes_.resize(most_places);
    std::ranges::sort(nodes_);
  }
  places_.assign(nodes.size(), no_place);
  for (Place place = 0; place < size(); ++place) places_[nodes_[place]] = place;
}

void WalkGraph::link_places() {
  exits_.resize(nodes_.size());
  entries_.resize(nodes_.size());
  for (Place from = 0; from < size(); ++from) {
    for (const nav::Edge& edge : graph_->edges_from(nodes_[from])) {
      const Place to = places_[edge.to];
      if (to == no_place || !walkers_use(edge, terrain_->map())) continue;
      const auto id = nav::EdgeId(&edge - graph_->edges().data());
      const int price = edge.timed() ? timed_move_price_ticks : move_price_ticks;
      const int ticks = edge.ticks + (nav::is_stride(edge) ? 0 : price);
      exits_[from].push_back({to, id, ticks});
      entries_[to].push_back({from, id, ticks});
    }
  }
}

void WalkGraph::find_regions() {
  region_.assign(nodes_.size(), -1);
  for (Place first = 0; first < size(); ++first) {
    if (region_[first] >= 0) continue;
    const std::vector<bool> onward = flood(exits_, first);
    const std::vector<bool> back = flood(entries_, first);
    std::vector<Place>& region = regions_.emplace_back();
    for (Place place = first; place < size(); ++place) {
      if (!onward[place] || !back[place]) continue;
      region_[place] = int(regions_.size()) - 1;
      if (node(place).mover < 0) region.push_back(place);
    }
  }
}

void WalkGraph::find_homes() {
  const auto visited = [&](const std::vector<Place>& region) {
    return !region.empty() && std::ranges::any_of(terrain_->map().spawns, [&](const Spawn& spawn) {
      return graph_->connects(graph_->locate(spawn.position), nodes_[region.front()]);
    });
  };
  std::vector<const std::vector<Place>*> candidates;
  std::size_t largest = 0;
  for (const std::vector<Place>& region : regions_) {
    if (!visited(region)) continue;
    candidates.push_back(&region);
    largest = std::max(largest, region.size());
  }
  for (const std::vector<Place>* region : candidates) {
    if (float(region->size()) < least_home_share * float(largest)) continue;
    homes_.insert(homes_.end(), region->begin(), region->end());
  }
}

Place WalkGraph::on_floor(int floor, float x) const {
  return floor == nav::no_floor ? no_place : places_[graph_->nearest_node(floor, x)];
}

const FlowField& WalkGraph::field_to(Place goal) const {
  FlowField& field = fields_[goal];
  if (!field.ticks.empty()) return field;
  field.ticks.assign(nodes_.size(), FlowField::unreachable);
  field.next_move.assign(nodes_.size(), nav::no_edge);
  using Reached = std::pair<int, Place>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  field.ticks[goal] = 0;
  for (open.emplace(0, goal); !open.empty();) {
    const auto [ticks, place] = open.top();
    open.pop();
    if (ticks > field.ticks[place]) continue;
    for (const Link& link : entries_[place]) {
      if (ticks + link.ticks >= field.ticks[link.place]) continue;
      field.ticks[link.place] = std::uint16_t(ticks + link.ticks);
      const bool stride = nav::is_stride(graph_->edges()[link.edge]);
      field.next_move[link.place] = stride ? field.next_move[place] : link.edge;
      open.emplace(ticks + link.ticks, link.place);
    }
  }
  return field;
}

}  // namespace rb::crowd
