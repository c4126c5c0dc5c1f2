#include "bots/nav/planner.h"

#include <algorithm>
#include <utility>

#include "bots/nav/safe_time.h"
#include "engine/core/random.h"

namespace rb::nav {
namespace {

constexpr float forbidden = 1e9F;
constexpr int penalties_to_ban = 3;
constexpr std::size_t labels_per_node = 100;
constexpr int penalty_ticks = to_ticks(20);
constexpr float ticks_per_penalty = 90;
constexpr float ticks_per_failure = 25;
/// A bot keeps this much health after any move that hurts.
constexpr int health_reserve = 10;
/// Drawing the launcher, and the rocket itself.
constexpr float rocket_price_ticks = 40;
/// A little above what the fastest swing makes, which keeps the search narrow.
constexpr float hopeful_ticks_per_tile = 3;
/// A route leaves a mover this long before it would do harm, and avoids one that will
/// within `perilous_ride_ticks`. It prefers to wait for a crusher rather than to ride it.
constexpr int leaving_margin_ticks = 20;
constexpr int perilous_ride_ticks = to_ticks(3);
constexpr float perilous_ride_price = to_ticks(6);
/// A bot that is on an unsafe floor already is given at least this long to leave it.
constexpr int grace_ticks = 10;
/// How many times to get onto an unsafe floor are tried from one label, and kept for one node.
constexpr int most_chances = 5;
constexpr int most_deadlines = 6;
constexpr int chance_spacing_ticks = 20;

bool can_rocket_jump(const SelfState& self) {
  return self.loadout.owns(Weapon::rocket) && self.loadout.magazine[int(Weapon::rocket)] > 0;
}

/// What getting from one heading to the start that an edge needs takes.
int joining_ticks(int heading, const Edge& edge, const Floor& floor) {
  if (heading == edge.run) return 0;
  int ticks = 4;
  if (edge.run != 0 && heading != 0) ticks += 5;
  if (edge.run != 0 && !is_stride(edge)) ticks += 12;
  return floor.icy ? 3 * ticks : ticks;
}

}  // namespace

Destination destination_of(const Goal& goal, const Graph& graph) {
  Vec2 feet = goal.position;
  if (goal.pickup >= 0) {
    const ItemSpot& item_spot = graph.item_spot(goal.pickup);
    if (item_spot.floor != no_floor) return {{item_spot.floor, item_spot.feet.x}};
    const NodeId launch = graph.pickup_node(goal.pickup);
    return {{launch == no_node ? no_floor : graph.nodes()[launch].floor, feet.x}, goal.pickup};
  }
  const NodeId node = graph.locate(feet);
  if (node == no_node) return {};
  const int floor = graph.nodes()[node].floor;
  return {{floor, graph.floors()[floor].clamp(feet.x)}};
}

Planner::Planner(const Map& map, std::shared_ptr<const Graph> graph, const TravelStyle& style,
                 std::uint64_t seed)
    : map_(&map), style_(style), variety_seed_(seed) {
  for (const Door& door : map.doors) {
    if (door.switch_index < 0) continue;
    longest_open_[door.switch_index] = std::max(longest_open_[door.switch_index], door.open_ticks);
  }
  set_graph(std::move(graph));
}

void Planner::set_graph(std::shared_ptr<const Graph> graph) {
  graph_ = std::move(graph);
  node_costs_.clear();
  penalties_.clear();
  labels_.clear();
  node_cost_ticks_.assign(graph_->nodes().size(), 0);
  to_teleporter_.assign(map_->teleporters.empty() ? 0 : graph_->nodes().size(), forbidden);
  first_label_.assign(3 * graph_->nodes().size(), -1);
}

void Planner::set_node_costs(std::vector<NodeCost> node_costs) {
  for (const NodeCost& node_cost : node_costs_) node_cost_ticks_[node_cost.node] = 0;
  node_costs_ = std::move(node_costs);
  for (const NodeCost& node_cost : node_costs_)
    node_cost_ticks_[node_cost.node] += node_cost.seconds * ticks_per_second;
}

void Planner::penalise(EdgeId edge, Tick tick) {
  auto known = std::ranges::find(penalties_, edge, &EdgePenalty::edge);
  if (known == penalties_.end()) known = penalties_.insert(known, {edge, 0, tick});
  ++known->count;
  known->until = tick + penalty_ticks;
}

bool Planner::possible(const SelfState& self, int floor, const Destination& to) const {
  return to.spot.floor != no_floor &&
         graph_->connects(graph_->nearest_node(floor, 0), graph_->nearest_node(to.spot.floor, 0),
                          can_rocket_jump(self));
}

float Planner::price_of(const Edge& edge, EdgeId id, const SelfState& self) const {
  if (is_stride(edge)) return float(edge.ticks);
  if (edge.turn_rate > style_.turn_rate) return forbidden;
  if (edge.damage > 0 && edge.damage + health_reserve > self.health) return forbidden;
  float price = float(edge.ticks) * (1 + style_.variety * Random(variety_seed_ + id).unit()) +
                (1 - edge.reliability) * ticks_per_failure;
  if (edge.kind == EdgeKind::rocket_jump) {
    if (!can_rocket_jump(self)) return forbidden;
    price += rocket_price_ticks;
  }
  const float frailty = 100.0F / float(std::max(self.health, 1));
  const float danger_cost =
      float(edge.damage) * style_.damage_price * frailty + edge.risk * style_.risk_price;
  price += danger_cost * ticks_per_second * (1 - urgency_ * 2 / 3);
  for (const EdgePenalty& penalty : penalties_) {
    if (penalty.edge != id) continue;
    price +=
        penalty.count >= penalties_to_ban ? forbidden : float(penalty.count) * ticks_per_penalty;
  }
  return price;
}

MapState Planner::state_at(const Label& label, const MapState& now) {
  MapState then = now;
  then.tick += label.elapsed;
  for (const Touch& touch : label.touches) {
    if (touch.index >= 0) then.touched[touch.index] = now.tick + touch.tick;
  }
  return then;
}

int Planner::deadline_of(const Label& label, const MapState& now) const {
  const Floor& floor = graph_->floors()[graph_->nodes()[label.node].floor];
  if (!floor.unsafe) return no_deadline;
  return int(
      std::min<Tick>(safe_until(*map_, floor, state_at(label, now)) - now.tick, no_deadline));
}

void Planner::aim_at(const Destination& to) {
  target_ = to.aerial_pickup >= 0 ? graph_->item_spot(to.aerial_pickup).feet
                                  : graph_->floors()[to.spot.floor].nearest_spot(to.spot.x);
  target_from_exit_ = forbidden;
  for (const Teleporter& teleporter : map_->teleporters) {
    target_from_exit_ = std::min(target_from_exit_, distance(teleporter.exit, target_));
  }
}

float Planner::estimate(NodeId node) {
  const Node& here = graph_->nodes()[node];
  if (here.mover >= 0) return 0;
  float tiles = distance(here.position, target_);
  if (tiles > target_from_exit_) {
    float& to_teleporter = to_teleporter_[node];
    if (to_teleporter == forbidden) {
      for (const Teleporter& teleporter : map_->teleporters) {
        to_teleporter =
            std::min(to_teleporter, distance(here.position, teleporter.box.nearest(here.position)));
      }
    }
    tiles = std::min(tiles, to_teleporter + target_from_exit_);
  }
  return tiles * hopeful_ticks_per_tile;
}

void Planner::follow(int index, const Edge& edge, const SelfState& self, const Destination& to) {
  // The first chance to get onto a door or a dangerous mover may leave too little time to get off
  // it again, so the next few are tried too.
  int earliest = 0;
  for (int chance = 0; chance < most_chances; ++chance) {
    std::optional<Label> next = extend(index, edge, earliest, self);
    if (!next) return;
    const Floor& floor = graph_->floors()[graph_->nodes()[edge.to].floor];
    const int stay = next->deadline - next->elapsed;
    if (floor.mover >= 0 && stay < perilous_ride_ticks && !is_stride(edge)) {
      next->price += perilous_ride_price;
    }
    if (stay > least_stay_ticks(floor) || is_stride(edge)) {
      next->arrived = to.aerial_pickup >= 0 && edge.pickup == to.aerial_pickup;
      enter(*next, next->arrived ? 0 : estimate(edge.to));
    }
    if (next->deadline == no_deadline || is_stride(edge)) return;
    earliest = std::max(next->started + chance_spacing_ticks, next->deadline - edge.ticks + 1);
  }
}

std::optional<Planner::Label> Planner::extend(int index, const Edge& edge, int earliest,
                                              const SelfState& self) const {
  const Label& from = labels_[index];
  const EdgeId id = EdgeId(&edge - graph_->edges().data());
  const float price = price_of(edge, id, self);
  if (price >= forbidden) return {};
  const Floor& floor = graph_->floors()[graph_->nodes()[edge.from].floor];
  const int joining = joining_ticks(from.heading, edge, floor);
  int wait = std::max(earliest - from.elapsed - joining, 0);
  if (edge.timed()) {
    const Tick ready = self.map_state.tick + from.elapsed + joining + wait;
    const std::optional<int> needed =
        from.touches[0].index < 0 ? wait_for(edge, ready, self.map_state, *map_)
                                  : wait_for(edge, ready, state_at(from, self.map_state), *map_);
    if (!needed) return {};
    wait += *needed;
  }
  const int started = from.elapsed + joining + wait;
  const int margin = floor.mover >= 0 && from.via != no_edge ? leaving_margin_ticks : 0;
  if (started + margin > from.deadline && !edge.needs_open_door(floor.door)) return {};
  // A wait absorbs whatever stopping and turning took before it.
  const int unpadded = (wait > 0 ? started : from.unpadded) + edge.ticks;
  Label next{edge.to,
             id,
             index,
             -1,
             edge.run_after,
             from.price + float(joining + wait) + price + node_cost_ticks_[edge.to],
             started + edge.ticks,
             unpadded,
             started,
             from.touches};
  if (edge.touch) touch(next, edge.touch->index, started + edge.touch->tick);
  if (const int switch_index = graph_->switch_at(edge.to); switch_index >= 0)
    touch(next, switch_index, next.elapsed);
  next.deadline = is_stride(edge) ? from.deadline : deadline_of(next, self.map_state);
  return next;
}

void Planner::touch(Label& label, int switch_index, int tick) const {
  const auto replaced = std::ranges::find(label.touches.begin(), label.touches.end() - 1,
                                          switch_index, &Touch::index);
  std::rotate(label.touches.begin(), replaced, replaced + 1);
  label.touches.front() = {switch_index, tick};
}

void Planner::enter(Label label, float estimate) {
  if (label.touches[0].index >= 0) {
    const auto over = std::ranges::remove_if(label.touches, [&](const Touch& past) {
      return past.index < 0 || label.elapsed - past.tick > longest_open_[past.index];
    });
    std::ranges::fill(over, Touch{-1, 0});
    label.switches = 0;
    for (const Touch& open : std::span(label.touches.begin(), over.begin()))
      label.switches |= std::uint64_t{1} << open.index;
  }
  if (!label.arrived) {
    int& first = first_label_[3 * label.node + label.heading + 1];
    int cheaper = 0;
    for (int other = first; other >= 0; other = labels_[other].sibling) {
      Label& rival = labels_[other];
      if (rival.replaced || rival.switches != label.switches ||
          rival.touches[0].index != label.touches[0].index)
        continue;
      if (rival.deadline != label.deadline) {
        if (rival.price <= label.price && ++cheaper >= most_deadlines) return;
        continue;
      }
      if (rival.price <= label.price) return;
      rival.replaced = true;
    }
    label.sibling = std::exchange(first, int(labels_.size()));
  }
  open_.emplace_back(-(label.price + estimate), int(labels_.size()));
  std::ranges::push_heap(open_);
  labels_.push_back(label);
}

Plan Planner::unwind(int index, Tick now) const {
  Plan plan{.ticks = labels_[index].unpadded};
  for (; index >= 0; index = labels_[index].parent) {
    if (labels_[index].via == no_edge) continue;
    plan.route.push_back(labels_[index].via);
    plan.starts.push_back(now + labels_[index].started);
  }
  std::ranges::reverse(plan.route);
  std::ranges::reverse(plan.starts);
  return plan;
}

std::optional<Plan> Planner::plan(const SelfState& self, Spot from, const Destination& to) {
  if (!possible(self, from.floor, to)) return {};
  std::erase_if(penalties_,
                [&](const EdgePenalty& penalty) { return penalty.until < self.map_state.tick; });
  for (const Label& label : labels_) {
    if (!label.arrived) first_label_[3 * label.node + label.heading + 1] = -1;
  }
  labels_.clear();
  open_.clear();

  const std::span<const Node> nodes = graph_->nodes();
  const bool aerial = to.aerial_pickup >= 0;
  aim_at(to);
  const auto walk = [&](Label label, float tiles) {
    const int ticks = walking_ticks(tiles);
    label.price += float(ticks);
    label.elapsed += ticks;
    label.unpadded += ticks;
    return label;
  };

  const auto [left, right] = graph_->nodes_around(from.floor, from.x);
  const float speed = self.body.velocity.x;
  for (const NodeId node : {left, right}) {
    const float tiles = nodes[node].position.x - from.x;
    Label start = walk({.node = node}, tiles);
    start.heading = std::abs(tiles) > 0.6F ? sign(tiles) : std::abs(speed) > 5 ? sign(speed) : 0;
    if (float(start.heading) * speed < -5) start.price += 9;
    if (const int switch_index = graph_->switch_at(node);
        switch_index >= 0 && std::abs(tiles) < 0.1F) {
      start.touches[0] = {switch_index, start.elapsed};
    }
    start.deadline = std::max(deadline_of({.node = node}, self.map_state), grace_ticks);
    enter(start, estimate(node));
  }
  if (!aerial && from.floor == to.spot.floor) {
    const auto [goal_left, goal_right] = graph_->nodes_around(to.spot.floor, to.spot.x);
    if (goal_left <= right && goal_right >= left)
      enter(walk({.arrived = true}, to.spot.x - from.x), 0);
  }

  const auto [goal_left, goal_right] = graph_->nodes_around(to.spot.floor, to.spot.x);
  // Many switches close together have more orders than are worth trying.
  const std::size_t most_labels = labels_per_node * nodes.size() + 20'000;
  while (!open_.empty() && labels_.size() < most_labels) {
    std::ranges::pop_heap(open_);
    const int index = open_.back().second;
    open_.pop_back();
    const Label label = labels_[index];
    if (label.arrived) return unwind(index, self.map_state.tick);
    if (label.replaced) continue;
    if (!aerial && (label.node == goal_left || label.node == goal_right)) {
      Label end = walk(label, to.spot.x - nodes[label.node].position.x);
      end.arrived = true;
      enter(end, 0);
    }
    for (const Edge& edge : graph_->edges_from(label.node)) follow(index, edge, self, to);
  }
  return {};
}

}  // namespace rb::nav
