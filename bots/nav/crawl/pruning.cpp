#include "bots/nav/crawl/pruning.h"

#include <algorithm>
#include <map>
#include <queue>

#include "bots/nav/crawl/proving.h"

namespace rb::nav {
namespace {

/// A move stays when the best way without it takes this much longer.
constexpr float stretch_factor = 1.15F;
constexpr float unvisited = 1e30F;

constexpr int moves_per_prize_and_floor = 2;
constexpr float widest_node_gap = 4;

float spanner_ticks(const Edge& edge) {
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

Spanner::Spanner(const Site& site)
    : site_(site), links_(site.stations().size()), best_(site.stations().size(), unvisited) {
  const std::vector<Node>& stations = site.stations();
  for (NodeId left = 0; left + 1 < int(stations.size()); ++left) {
    if (stations[left].floor != stations[left + 1].floor) continue;
    const float ticks =
        float(walking_ticks(stations[left + 1].position.x - stations[left].position.x));
    links_[left].push_back({left + 1, ticks, 0, 0});
    links_[left + 1].push_back({left, ticks, 0, 0});
  }
}

bool Spanner::beaten(NodeId from, const Link& link) {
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

bool Spanner::serves(NodeId from, NodeId to, float ticks) {
  return beaten(from, {to, ticks, 1, 0});
}

void Spanner::keep(Edge edge) {
  if (edge.window.period == 0) {
    links_[edge.from].push_back({edge.to, spanner_ticks(edge), grade_of(edge), condition_of(edge)});
  }
  edges_.push_back(std::move(edge));
}

void Spanner::offer(std::vector<Edge> edges) {
  std::ranges::stable_sort(edges, {}, [](const Edge& edge) {
    return std::tuple(!edge.gates.empty(), grade_of(edge), spanner_ticks(edge));
  });
  std::map<std::array<int, 4>, int> prize_moves;
  for (Edge& edge : edges) {
    const int touched = edge.touch ? edge.touch->index : -1;
    const int floor = site_.stations()[edge.from].floor;
    const int landing = edge.pickup < 0 ? site_.stations()[edge.to].floor : -1;
    const bool wins_prize =
        (edge.pickup >= 0 || touched >= 0) &&
        prize_moves[{edge.pickup, touched, floor, landing}]++ < moves_per_prize_and_floor;
    if (wins_prize ||
        !beaten(edge.from, {edge.to, spanner_ticks(edge), grade_of(edge), condition_of(edge)})) {
      keep(std::move(edge));
    }
  }
}

Graph Spanner::graph() const {
  const std::vector<Node>& stations = site_.stations();
  std::vector<bool> used(stations.size());
  for (const Edge& edge : edges_) used[edge.from] = used[edge.to] = true;
  for (const Prize& prize : site_.spotter().pickups()) {
    if (prize.floor != no_floor) used[site_.nearest_station(prize.floor, prize.feet.x)] = true;
  }
  std::vector<Node> nodes;
  std::vector<NodeId> node_of(stations.size());
  for (NodeId i = 0; i < int(stations.size()); ++i) {
    node_of[i] = NodeId(nodes.size());
    // A floor's first and last stations are landmarks, so any other has one on each side.
    if (used[i] || site_.is_landmark(i) ||
        stations[i + 1].position.x - nodes.back().position.x > widest_node_gap) {
      nodes.push_back(stations[i]);
    }
  }
  std::vector<Edge> moves = edges_;
  for (Edge& move : moves) {
    move.from = node_of[move.from];
    move.to = node_of[move.to];
  }
  return {site_.terrain(), site_.shared_floors(), std::move(nodes), std::move(moves)};
}

}  // namespace rb::nav
