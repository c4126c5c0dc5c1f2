#include "bots/nav/crawl/edge_store.h"

#include <algorithm>
#include <limits>
#include <queue>

#include "bots/nav/crawl/validation.h"

namespace rb::nav {
namespace {

constexpr float widest_node_gap = 4;
/// A walk between nodes two tiles apart. The few links that are shorter matter little.
constexpr float shortest_link_ticks = 10;
/// More than a map has. Reserving room that is never used costs no memory, and outgrowing it would
/// take twice as much for a moment.
constexpr std::size_t reserved_edges_per_node = 14;
constexpr std::size_t most_reserved_edges = 1 << 20;

}  // namespace

float edge_cost(const Edge& edge) {
  constexpr float joining_ticks = 4;
  return float(edge.ticks) + joining_ticks + (edge.run == 0 ? 4.0F : 0) -
         edge.overshoot * float(edge.run_after) * float(walking_ticks(1)) +
         (1 - edge.reliability) * 12 + edge.risk * 30 + float(edge.damage) / 4;
}

EdgeStore::EdgeStore(const CrawlMap& crawl_map)
    : crawl_map_(crawl_map), links_(crawl_map.nodes().size()) {
  const std::vector<Node>& nodes = crawl_map.nodes();
  edges_.reserve(std::min(reserved_edges_per_node * nodes.size(), most_reserved_edges));
  for (NodeId left = 0; left + 1 < int(nodes.size()); ++left) {
    if (nodes[left].floor != nodes[left + 1].floor) continue;
    const float ticks = float(walking_ticks(nodes[left + 1].position.x - nodes[left].position.x));
    links_[left].push_back({left + 1, ticks});
    links_[left + 1].push_back({left, ticks});
  }
}

void EdgeStore::add(std::vector<Edge> edges) {
  for (Edge& edge : edges) {
    const bool for_anyone = is_sound(edge) && edge.damage == 0 && edge.turn_rate <= slowest_turn &&
                            edge.kind != EdgeKind::rocket_jump;
    const bool to_safety = !crawl_map_.floors()[crawl_map_.nodes()[edge.to].floor].unsafe;
    if (for_anyone && to_safety && !edge.timed()) {
      links_[edge.from].push_back({edge.to, std::max(edge_cost(edge), 1.0F)});
    }
    edges_.push_back(std::move(edge));
  }
}

void EdgeStore::route_costs(NodeId from, std::span<const NodeId> targets, float limit,
                            std::vector<float>& scratch, std::span<float> costs) const {
  using Entry = std::pair<float, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<NodeId> visited;
  const auto visit = [&](NodeId node, float cost) {
    if (cost > limit || cost >= scratch[node]) return;
    scratch[node] = cost;
    visited.push_back(node);
    // Most nodes are near the limit, and from there nothing useful is in range.
    if (cost + shortest_link_ticks <= limit) open.emplace(cost, node);
  };
  visit(from, 0);
  while (!open.empty()) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > scratch[node]) continue;
    for (const Link& link : links_[node]) visit(link.to, cost + link.cost);
  }
  for (std::size_t i = 0; i < targets.size(); ++i) costs[i] = scratch[targets[i]];
  for (const NodeId node : visited) scratch[node] = std::numeric_limits<float>::infinity();
}

Graph EdgeStore::partial_graph() const {
  std::vector<Edge> moves;
  moves.reserve(edges_.size() + 2 * crawl_map_.nodes().size());  // With room for the walks.
  moves.assign(edges_.begin(), edges_.end());
  return graph_of(std::move(moves));
}

Graph EdgeStore::final_graph() {
  links_ = decltype(links_)();
  return graph_of(std::move(edges_));
}

Graph EdgeStore::graph_of(std::vector<Edge> moves) const {
  const std::vector<Node>& nodes = crawl_map_.nodes();
  std::vector<bool> used(nodes.size());
  for (const Edge& move : moves) used[move.from] = used[move.to] = true;
  for (const ItemSpot& item : crawl_map_.detector().items()) {
    if (item.floor != no_floor) used[crawl_map_.nearest_node(item.floor, item.feet.x)] = true;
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
  for (Edge& move : moves) {
    move.from = node_of[move.from];
    move.to = node_of[move.to];
  }
  return {crawl_map_.terrain(), crawl_map_.shared_floors(), std::move(kept), std::move(moves)};
}

}  // namespace rb::nav
