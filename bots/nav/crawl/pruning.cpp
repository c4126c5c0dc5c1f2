#include "bots/nav/crawl/pruning.h"

#include <algorithm>
#include <map>
#include <queue>

#include "bots/nav/crawl/validation.h"

namespace rb::nav {
namespace {

/// A move stays when the best way without it takes this much longer.
constexpr float stretch_factor = 1.15F;
constexpr float unvisited = 1e30F;

constexpr int moves_per_item_and_floor = 2;
constexpr float widest_node_gap = 4;

float pruner_ticks(const Edge& edge) {
  constexpr float joining_ticks = 4;
  return float(edge.ticks) + joining_ticks + (edge.run == 0 ? 4.0F : 0) -
         edge.overshoot * float(edge.run_after) * float(walking_ticks(1)) +
         (1 - edge.reliability) * 12 + edge.risk * 30 + float(edge.damage) / 4;
}

int grade_of(const Edge& edge) {
  if (edge.kind == EdgeKind::rocket_jump) return 4;
  if (edge.damage > 0) return 3;
  if (edge.turn_rate > slowest_turn) return 2;
  return is_sound(edge) ? 0 : 1;
}

std::uint64_t condition_of(const Edge& edge) {
  std::uint64_t condition = 0;
  for (const Gate& gate : edge.gates) {
    condition =
        condition * 4099 + std::uint64_t(gate.index) * 3 + int(gate.is_door) + int(gate.shut) + 1;
  }
  return condition;
}

}  // namespace

EdgePruner::EdgePruner(const CrawlMap& crawl_map)
    : crawl_map_(crawl_map),
      links_(crawl_map.nodes().size()),
      best_(crawl_map.nodes().size(), unvisited) {
  const std::vector<Node>& nodes = crawl_map.nodes();
  for (NodeId left = 0; left + 1 < int(nodes.size()); ++left) {
    if (nodes[left].floor != nodes[left + 1].floor) continue;
    const float ticks = float(walking_ticks(nodes[left + 1].position.x - nodes[left].position.x));
    links_[left].push_back({left + 1, ticks, 0, 0});
    links_[left + 1].push_back({left, ticks, 0, 0});
  }
}

bool EdgePruner::beaten(NodeId from, const Link& link) {
  const float limit = link.ticks * stretch_factor;
  using Entry = std::pair<float, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto reach = [&](NodeId node, float ticks) {
    if (ticks > limit || ticks >= best_[node]) return;
    best_[node] = ticks;
    visited_.push_back(node);
    open.emplace(ticks, node);
  };
  reach(from, 0);
  while (!open.empty() && best_[link.to] == unvisited) {
    const auto [ticks, node] = open.top();
    open.pop();
    if (ticks > best_[node]) continue;
    for (const Link& other : links_[node]) {
      if (other.grade <= link.grade &&
          (other.condition == 0 || other.condition == link.condition)) {
        reach(other.to, ticks + other.ticks);
      }
    }
  }
  const bool reached = best_[link.to] != unvisited;
  for (const NodeId node : visited_) best_[node] = unvisited;
  visited_.clear();
  return reached;
}

bool EdgePruner::serves(NodeId from, NodeId to, float ticks) {
  return beaten(from, {to, ticks, 1, 0});
}

void EdgePruner::keep(Edge edge) {
  if (edge.window.period == 0) {
    links_[edge.from].push_back({edge.to, pruner_ticks(edge), grade_of(edge), condition_of(edge)});
  }
  edges_.push_back(std::move(edge));
}

void EdgePruner::offer(std::vector<Edge> edges) {
  std::ranges::stable_sort(edges, {}, [](const Edge& edge) {
    return std::tuple(!edge.gates.empty(), grade_of(edge), pruner_ticks(edge));
  });
  std::map<std::array<int, 4>, int> item_moves;
  for (Edge& edge : edges) {
    const int touched = edge.touch ? edge.touch->index : -1;
    const int floor = crawl_map_.nodes()[edge.from].floor;
    const int landing = edge.pickup < 0 ? crawl_map_.nodes()[edge.to].floor : -1;
    const bool takes_item =
        (edge.pickup >= 0 || touched >= 0) &&
        item_moves[{edge.pickup, touched, floor, landing}]++ < moves_per_item_and_floor;
    if (takes_item ||
        !beaten(edge.from, {edge.to, pruner_ticks(edge), grade_of(edge), condition_of(edge)})) {
      keep(std::move(edge));
    }
  }
}

Graph EdgePruner::graph() const {
  const std::vector<Node>& nodes = crawl_map_.nodes();
  std::vector<bool> used(nodes.size());
  for (const Edge& edge : edges_) used[edge.from] = used[edge.to] = true;
  for (const ItemSpot& item_spot : crawl_map_.detector().pickups()) {
    if (item_spot.floor != no_floor)
      used[crawl_map_.nearest_node(item_spot.floor, item_spot.feet.x)] = true;
  }
  std::vector<Node> kept;
  std::vector<NodeId> node_of(nodes.size());
  for (NodeId i = 0; i < int(nodes.size()); ++i) {
    node_of[i] = NodeId(kept.size());
    // A floor's first and last nodes are landmarks, so any other has one on each side.
    if (used[i] || crawl_map_.is_landmark(i) ||
        nodes[i + 1].position.x - kept.back().position.x > widest_node_gap) {
      kept.push_back(nodes[i]);
    }
  }
  std::vector<Edge> moves = edges_;
  for (Edge& move : moves) {
    move.from = node_of[move.from];
    move.to = node_of[move.to];
  }
  return {crawl_map_.terrain(), crawl_map_.shared_floors(), std::move(kept), std::move(moves)};
}

}  // namespace rb::nav
