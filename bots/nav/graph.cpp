#include "bots/nav/graph.h"

#include <iterator>
#include <numeric>

namespace rb::nav {
namespace {

void add_strides(std::span<const Node> nodes, std::vector<Edge>& edges) {
  for (NodeId left = 0; left + 1 < int(nodes.size()); ++left) {
    const NodeId right = left + 1;
    if (nodes[left].floor != nodes[right].floor) continue;
    const int ticks = std::max(1, walking_ticks(nodes[right].position.x - nodes[left].position.x));
    edges.push_back({.from = left, .to = right, .ticks = ticks, .run = 1, .run_after = 1});
    edges.push_back({.from = right, .to = left, .ticks = ticks, .run = -1, .run_after = -1});
  }
}

/// A stable sort that needs no second copy of the edges, which on a big map are most of its memory.
void sort_by_start(std::vector<Edge>& edges, std::vector<int> next_place) {
  std::vector<int> places;
  places.reserve(edges.size());
  for (const Edge& edge : edges) places.push_back(next_place[edge.from]++);
  for (int i = 0; i < int(edges.size()); ++i) {
    while (places[i] != i) {
      const int place = places[i];
      std::swap(edges[i], edges[place]);
      std::swap(places[i], places[place]);
    }
  }
}

/// Where the run of items with each key would start, in a list sorted by key.
template <class Item>
std::vector<int> run_starts(const std::vector<Item>& items, int Item::* key, int keys) {
  std::vector<int> starts(keys + 1);
  for (const Item& item : items) ++starts[item.*key + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

}  // namespace

std::vector<int> item_floors(const Map& map, const Floors& floors) {
  std::vector<int> found;
  found.reserve(map.spawns.size() + map.pickups.size());
  for (const Spawn& spawn : map.spawns) found.push_back(floors.below(spawn.position));
  for (const FlagBase& flag : map.flags) found.push_back(floors.below(flag.position));
  for (const Pickup& pickup : map.pickups) found.push_back(floors.at(pickup.position));
  if (map.goal) found.push_back(floors.below(*map.goal));
  std::erase(found, no_floor);
  return found;
}

Graph::Graph(const Terrain& terrain, std::shared_ptr<const Floors> floors, std::vector<Node> nodes,
             std::vector<Edge> moves)
    : floors_(std::move(floors)),
      nodes_(std::move(nodes)),
      edges_(std::move(moves)),
      item_spots_(find_item_spots(terrain, *floors_)) {
  add_strides(nodes_, edges_);
  first_edge_ = run_starts(edges_, &Edge::from, int(nodes_.size()));
  sort_by_start(edges_, first_edge_);
  first_node_ = run_starts(nodes_, &Node::floor, floors_->size());
  for (const Node& node : nodes_) {
    switches_.push_back(node.mover < 0 ? nav::switch_at(terrain, node.position).value_or(-1) : -1);
  }
  const std::vector<int> hubs = item_floors(terrain.map(), *floors_);
  on_foot_ = Reachability(floors_->size(), nodes_, edges_, hubs,
                          [](const Edge& edge) { return edge.kind != EdgeKind::rocket_jump; });
  with_rockets_ =
      Reachability(floors_->size(), nodes_, edges_, hubs, [](const Edge&) { return true; });
  find_pickup_nodes();
}

Graph Graph::with(const Terrain& terrain, std::span<const Edge> more) const {
  std::vector<Edge> moves;
  moves.reserve(edges_.size() + more.size());
  std::ranges::remove_copy_if(edges_, std::back_inserter(moves), is_stride);
  moves.insert(moves.end(), more.begin(), more.end());
  return {terrain, floors_, nodes_, std::move(moves)};
}

void Graph::find_pickup_nodes() {
  const auto drawbacks = [&](const Edge& edge) {
    return std::tuple(!on_foot_.from_hub(nodes_[edge.from].floor),
                      edge.kind == EdgeKind::rocket_jump, edge.timed(), edge.ticks);
  };
  std::vector<const Edge*> best(item_spots_.size());
  for (const Edge& edge : edges_) {
    if (edge.pickup < 0) continue;
    const Edge*& known = best[edge.pickup];
    if (known == nullptr || drawbacks(edge) < drawbacks(*known)) known = &edge;
  }
  for (std::size_t i = 0; i < item_spots_.size(); ++i) {
    const ItemSpot& item_spot = item_spots_[i];
    const NodeId launch = best[i] != nullptr ? best[i]->from : no_node;
    pickup_nodes_.push_back(
        item_spot.floor == no_floor ? launch : nearest_node(item_spot.floor, item_spot.feet.x));
  }
}

std::pair<NodeId, NodeId> Graph::nodes_around(int floor, float x) const {
  const NodeId first = first_node_[floor];
  const NodeId end = first_node_[floor + 1];
  const auto after = std::partition_point(nodes_.begin() + first, nodes_.begin() + end,
                                          [&](const Node& node) { return node.position.x < x; });
  const NodeId right = NodeId(after - nodes_.begin());
  return {std::max(right - 1, first), std::min(right, end - 1)};
}

NodeId Graph::nearest_node(int floor, float x) const {
  const auto [left, right] = nodes_around(floor, x);
  return x - nodes_[left].position.x < nodes_[right].position.x - x ? left : right;
}

NodeId Graph::locate(Vec2 feet) const {
  if (const int floor = floors_->below(feet); floor != no_floor) return nearest_node(floor, feet.x);
  NodeId nearest = no_node;
  float least = 0;
  for (int floor = 0; floor < floors_->size(); ++floor) {
    const Floor& other = (*floors_)[floor];
    const Vec2 miss = Vec2{other.clamp(feet.x), other.spots.front().y} - feet;
    if (nearest == no_node || dot(miss, miss) < least) {
      least = dot(miss, miss);
      nearest = nearest_node(floor, feet.x);
    }
  }
  return nearest;
}

bool Graph::connects(NodeId from, NodeId to, bool with_rockets) const {
  if (from == no_node || to == no_node) return false;
  return (with_rockets ? with_rockets_ : on_foot_).leads(nodes_[from].floor, nodes_[to].floor);
}

}  // namespace rb::nav
