#include "bots/nav/crawl/selection.h"

#include <algorithm>
#include <array>
#include <map>

#include "bots/nav/crawl/validation.h"

namespace rb::nav {
namespace {

/// A move stays when the best way without it takes this much longer.
constexpr float stretch_factor = 1.15F;
constexpr float mover_stretch_factor = 1.5F;
/// The highest cost in each of the first passes. One pass takes the rest of the plain moves, the
/// next those that hurt or pass a machine, and the last those that use a mover.
constexpr std::array<float, selection_passes - 3> pass_costs{30, 42, 56, 76, 110};
constexpr int conditional_pass = selection_passes - 2;
constexpr int mover_pass = selection_passes - 1;

/// One sound rival makes a move pointless, and so do this many that are not sound.
constexpr int decisive_rivalry = 3;
constexpr int moves_per_item = 2;
constexpr int most_tries_per_destination = 6;
constexpr int most_edges_per_destination = 4;

int pass_of(const Candidate& candidate) {
  const Edge& edge = candidate.edge;
  if (candidate.uses_mover()) return mover_pass;
  if (candidate.triggers.gated || edge.damage > 0) return conditional_pass;
  return int(std::ranges::lower_bound(pass_costs, edge_cost(edge)) - pass_costs.begin());
}

/// Marks the ticks at which the edge's movers let it start, and returns how many were not marked.
int cover_phases(const Edge& edge, std::map<int, std::vector<bool>>& covered) {
  const int period = edge.blackouts.empty() ? 1 : edge.blackouts.back().period;
  std::vector<bool> open(period, true);
  for (const Blackout& blackout : edge.blackouts) {
    for (int i = 0; blackout.period == period && i < blackout.ticks; ++i) {
      open[(blackout.first + i) % period] = false;
    }
  }
  std::vector<bool>& ticks = covered[period];
  ticks.resize(period);
  int fresh = 0;
  for (int tick = 0; tick < period; ++tick) {
    if (ticks[tick] || !open[tick]) continue;
    // A move that may kill, or that not every bot can make, is no reason to go without another.
    ticks[tick] = edge.risk == 0 && edge.damage == 0 && edge.kind != EdgeKind::rocket_jump &&
                  edge.gates.empty();
    ++fresh;
  }
  return fresh;
}

}  // namespace

void EdgeSelector::set_candidates(std::vector<Candidate> candidates) {
  by_pass_.resize(selection_passes);
  for (Candidate& candidate : candidates)
    by_pass_[pass_of(candidate)].push_back(std::move(candidate));
}

EdgeSelector::Tested EdgeSelector::summary_of(const Candidate& candidate, int wait) {
  const Edge& edge = candidate.edge;
  std::uint64_t machines = 0;
  for (const Gate& gate : edge.gates) {
    machines =
        machines * 4099 + std::uint64_t(gate.index) * 3 + int(gate.is_door) + int(gate.shut) + 1;
  }
  for (const Blackout& blackout : edge.blackouts) machines |= std::uint64_t(blackout.period) << 40;
  return {.from = edge.from,
          .to = edge.to,
          .cost = edge_cost(edge) + float(wait),
          .damage = edge.damage,
          .needs_rocket = edge.kind == EdgeKind::rocket_jump,
          .needs_quick_aim = edge.turn_rate > slowest_turn,
          .sound = is_sound(edge),
          .machines = machines,
          .pickup = edge.pickup,
          .switch_index = candidate.triggers.switch_index};
}

int EdgeSelector::rivalry(const Tested& move) const {
  const std::vector<Node>& nodes = crawl_map_->nodes();
  const auto walk = [&](NodeId a, NodeId b) {
    return float(walking_ticks(nodes[a].position.x - nodes[b].position.x));
  };
  int total = 0;
  for (const Tested& rival : tested_) {
    if (nodes[rival.to].floor != nodes[move.to].floor) continue;
    const bool as_easy = (rival.damage == 0 || move.damage > 0) &&
                         (!rival.needs_rocket || move.needs_rocket) &&
                         (!rival.needs_quick_aim || move.needs_quick_aim) &&
                         (rival.machines == 0 || rival.machines == move.machines);
    const float cost = walk(move.from, rival.from) + rival.cost + walk(rival.to, move.to);
    if (as_easy && cost <= move.cost * stretch_factor) total += rival.sound ? decisive_rivalry : 1;
  }
  return total;
}

bool EdgeSelector::item_wanted(const Candidate& candidate) const {
  const int pickup = candidate.edge.pickup;
  const int switch_index = candidate.triggers.switch_index;
  if (pickup < 0 && switch_index < 0) return false;
  const std::vector<Node>& nodes = crawl_map_->nodes();
  int have = 0;
  for (const Tested& other : tested_) {
    // After touching a switch, it matters where the move lands.
    if (other.pickup == pickup && other.switch_index == switch_index &&
        (pickup >= 0 || nodes[other.to].floor == nodes[candidate.edge.to].floor)) {
      have += other.sound && other.damage == 0 ? decisive_rivalry : 1;
    }
  }
  return have < moves_per_item * decisive_rivalry;
}

std::vector<float> EdgeSelector::route_costs(std::span<const Candidate> candidates,
                                             Worker& worker) const {
  std::vector<float> costs(candidates.size());
  std::vector<NodeId> targets;
  // The candidates of one node are next to each other, and share a search.
  for (std::size_t first = 0; first < candidates.size(); first += targets.size()) {
    const NodeId from = candidates[first].edge.from;
    float limit = 0;
    targets.clear();
    for (const Candidate& candidate : candidates.subspan(first)) {
      if (candidate.edge.from != from) break;
      targets.push_back(candidate.edge.to);
      const float factor = candidate.uses_mover() ? mover_stretch_factor : stretch_factor;
      limit = std::max(limit, edge_cost(candidate.edge) * factor);
    }
    store_->route_costs(from, targets, limit, worker.node_costs(), std::span(costs).subspan(first));
  }
  return costs;
}

void EdgeSelector::consider(Candidate& candidate, float route_cost, Worker& worker) {
  const bool for_item = item_wanted(candidate);
  const auto pointless = [&](int wait, int enough_rivalry) {
    const Tested move = summary_of(candidate, wait);
    return !for_item &&
           (route_cost <= move.cost * stretch_factor || rivalry(move) >= enough_rivalry);
  };
  // Each test can only make it dearer, so it is compared again after each.
  if (pointless(0, decisive_rivalry)) return;
  EdgeValidator validator(*crawl_map_, worker);
  const std::optional<int> wait = validator.find_timing(candidate);
  if (!wait || (candidate.start.scene.shut_doors && !candidate.edge.needs_shut_door())) return;
  if (candidate.edge.timed() && pointless(*wait, decisive_rivalry)) return;
  validator.test_sloppy_starts(candidate);
  const bool kept = !pointless(*wait, is_sound(candidate.edge) ? decisive_rivalry : 1);
  tested_.push_back(summary_of(candidate, *wait));
  if (kept) chosen_.push_back(std::move(candidate.edge));
}

void EdgeSelector::cover_mover_phases(std::span<Candidate> group, Worker& worker) {
  EdgeValidator validator(*crawl_map_, worker);
  const std::size_t first = chosen_.size();
  std::map<int, std::vector<bool>> covered;
  const MapState untouched;
  int tries = 0;
  for (Candidate& candidate : group) {
    const std::span<const Edge> edges = std::span(chosen_).subspan(first);
    const bool known = std::ranges::any_of(edges, [&](const Edge& edge) {
      return is_sound(edge) && edge.damage <= candidate.edge.damage && edge.gates.empty() &&
             wait_for(edge, candidate.start.tick, untouched, crawl_map_->map()) == 0;
    });
    if (known) continue;
    if (++tries > most_tries_per_destination || edges.size() >= most_edges_per_destination) break;
    if (validator.validate(candidate) && cover_phases(candidate.edge, covered) > 0) {
      chosen_.push_back(std::move(candidate.edge));
    }
  }
}

void EdgeSelector::choose_mover_moves(std::vector<Candidate> candidates, Worker& worker) {
  const std::vector<float> costs = route_costs(candidates, worker);
  std::map<std::array<int, 3>, std::vector<Candidate>> by_destination;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Triggers& triggers = candidates[i].triggers;
    const Edge& edge = candidates[i].edge;
    const bool for_item = triggers.pickup >= 0 || triggers.switch_index >= 0;
    if (!for_item && costs[i] <= edge_cost(edge) * mover_stretch_factor) continue;
    by_destination[{crawl_map_->nodes()[edge.to].floor, triggers.pickup, triggers.switch_index}]
        .push_back(std::move(candidates[i]));
  }
  for (auto& [destination, group] : by_destination) {
    std::ranges::stable_sort(group, {}, [](const Candidate& candidate) {
      return candidate.score - 2 * float(std::min(candidate.finds, 10));
    });
    cover_mover_phases(group, worker);
  }
}

void EdgeSelector::run_pass(int pass, Worker& worker) {
  std::vector<Candidate> candidates = std::move(by_pass_[pass]);
  if (pass == mover_pass) {
    choose_mover_moves(std::move(candidates), worker);
    return;
  }
  const std::vector<float> costs = route_costs(candidates, worker);
  std::vector<std::pair<float, std::size_t>> order;
  order.reserve(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) order.emplace_back(candidates[i].score, i);
  std::ranges::sort(order);
  for (const auto& [score, i] : order) consider(candidates[i], costs[i], worker);
}

}  // namespace rb::nav
