#include "bots/nav/reachability.h"

namespace rb::nav {
namespace {

constexpr int most_hubs_tried = 16;

std::vector<bool> flood(const std::vector<std::vector<int>>& links, std::vector<int> open) {
  std::vector<bool> seen(links.size());
  for (const int floor : open) seen[floor] = true;
  while (!open.empty()) {
    const int floor = open.back();
    open.pop_back();
    for (const int next : links[floor]) {
      if (!seen[next]) open.push_back(next);
      seen[next] = true;
    }
  }
  return seen;
}

}  // namespace

Reachability::Reachability(int floors, std::span<const Node> nodes, std::span<const Edge> edges,
                           std::span<const int> candidates,
                           const std::function<bool(const Edge&)>& usable)
    : exits_(floors), from_hub_(floors), to_hub_(floors) {
  std::vector<std::vector<int>> entrances(floors);
  for (const Edge& edge : edges) {
    const int from = nodes[edge.from].floor;
    const int to = nodes[edge.to].floor;
    if (from == to || !usable(edge)) continue;
    if (std::ranges::find(exits_[from], to) != exits_[from].end()) continue;
    exits_[from].push_back(to);
    entrances[to].push_back(from);
  }
  int largest = 0;
  int tried = 0;
  for (const int hub : candidates) {
    if (from_hub_[hub] && to_hub_[hub]) continue;
    if (++tried > most_hubs_tried) break;
    std::vector<bool> from = flood(exits_, {hub});
    std::vector<bool> to = flood(entrances, {hub});
    int size = 0;
    for (int floor = 0; floor < floors; ++floor) size += int(from[floor] && to[floor]);
    if (size > largest) {
      largest = size;
      from_hub_ = std::move(from);
      to_hub_ = std::move(to);
    }
  }
}

bool Reachability::leads(int from, int to) const {
  if (from == to || (to_hub_[from] && from_hub_[to])) return true;
  if ((from_hub_[from] && !from_hub_[to]) || (to_hub_[to] && !to_hub_[from])) return false;
  return flood(exits_, {from})[to];
}

std::vector<bool> Reachability::floors_reached(std::span<const int> origins) const {
  return flood(exits_, {origins.begin(), origins.end()});
}

}  // namespace rb::nav
