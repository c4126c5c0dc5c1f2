#include "bots/nav/crawl/sweep.h"

#include <algorithm>
#include <map>

#include "bots/nav/crawl/stock_moves.h"
#include "bots/nav/crawl/validation.h"

namespace rb::nav {
namespace {

/// How far from a mover's track a node is also tried at other phases.
constexpr float mover_leap_range = 7;
constexpr float mover_hook_range = 13;
constexpr float tiles_per_phase = 2.5F;
constexpr int most_tries_per_pair = 10;
constexpr int most_edges_per_pair = 5;
constexpr int most_shaky_per_floor = 3;

/// How far from a door's top a node is also tried with the door shut.
constexpr float door_leap_range = 7;

bool can_stand_on(const Door& door, const Map& map) {
  for (int x = int(door.box.min.x); float(x) < door.box.max.x; ++x) {
    if (door.box.min.y >= body_height && !is_block(map.tile(x, int(door.box.min.y - 0.5F))))
      return true;
  }
  return false;
}

int brink_at(const CrawlMap& crawl_map, NodeId node) {
  const int floor = crawl_map.nodes()[node].floor;
  const bool left = node == crawl_map.first_node(floor) && !crawl_map.floors()[floor].walled_left;
  const bool right =
      node + 1 == crawl_map.first_node(floor + 1) && !crawl_map.floors()[floor].walled_right;
  return left && right ? 2 : int(right) - int(left);
}

/// Plays the stock moves from one node.
class Drill {
 public:
  Drill(WorkerPool& pool, NodeId node, WorkerState& worker)
      : crawl_map_(pool.crawl_map()),
        found_edges_(crawl_map_),
        start_{node},
        runner_(worker.simulator, crawl_map_.floors(), &crawl_map_.detector(),
                [this](const Trial& trial, const Outcome& outcome) {
                  if (start_.tick == 0 || trial.triggers.movers[0] >= 0) {
                    found_edges_.offer(start_, trial, outcome);
                  }
                }) {
    runner_.on_end(
        [this, &pool, &worker](const Trial& trial) { pool.note(start_, trial, worker); });
  }

  std::vector<Candidate> run(bool rockets) {
    const int brink = brink_at(crawl_map_, start_.node);
    for_each_run([&](const Trial& trial, int run) {
      try_jumps(trial, run, brink, runner_);
      try_hooks(trial, run, false, runner_);
      if (rockets) try_rocket_jumps(trial, run, runner_);
    });
    const std::vector<Mover>& movers = crawl_map_.terrain().map().movers;
    for (int i = 0; i < int(movers.size()); ++i) run_phases(movers[i], i, brink);
    return found_edges_.take();
  }

 private:
  template <class Try>
  void for_each_run(Try&& attempt) {
    for (const int run : {0, -1, 1}) {
      start_.run = run;
      if (const std::optional<Trial> trial = crawl_map_.begin(start_)) attempt(*trial, run);
    }
  }

  void run_phases(const Mover& mover, int index, int brink) {
    const Node& node = crawl_map_.nodes()[start_.node];
    const bool riding = node.mover == index;
    const int phases = std::clamp(int(length(mover.travel) / tiles_per_phase), 3, 24) * 2;
    for (int phase = 0; phase < phases; ++phase) {
      // From the second period, and counted from the mover's home, so that both ends are tried.
      start_.tick = 2 * Tick{mover.cycle.period} - mover.cycle.phase +
                    Tick{mover.cycle.period} * phase / phases;
      const Vec2 feet = node.position + crawl_map_.floors().shift(node.floor, start_.tick);
      const float away = distance(mover_box(mover, start_.tick + 20).nearest(feet), feet);
      if (!riding && (away > mover_hook_range || !crawl_map_.is_landmark(start_.node)) &&
          away > mover_leap_range / 2) {
        continue;
      }
      for_each_run([&](const Trial& trial, int run) {
        if (riding || away < mover_leap_range) try_jumps(trial, run, brink, runner_);
        if (phase % 2 == 0 && brink != 0) try_hooks(trial, run, !riding, runner_);
      });
    }
  }

  const CrawlMap& crawl_map_;
  FoundEdges found_edges_;
  Start start_;
  TrialRunner runner_;
};

bool same_conditions(const Candidate& a, const Candidate& b) {
  return a.triggers.pickup == b.triggers.pickup &&
         a.triggers.switch_index == b.triggers.switch_index &&
         (!a.triggers.gated || b.triggers.gated) && (!a.uses_rocket || b.uses_rocket) &&
         (a.damage == 0 || b.damage > 0);
}

/// Marks the edge's phases as covered, and returns how many were not before.
int cover_phases(const Edge& edge, std::map<int, std::vector<bool>>& covered) {
  const Window& window = edge.window;
  std::vector<bool>& ticks = covered[window.period];
  ticks.resize(std::max(window.period, 1));
  int fresh = 0;
  for (int tick = 0; tick < int(ticks.size()); ++tick) {
    if (ticks[tick] || (window.period != 0 && !window.open[tick / window.stride])) continue;
    // A move that may kill is no reason to go without one that does not.
    ticks[tick] = edge.risk == 0 && edge.damage == 0 && edge.kind != EdgeKind::rocket_jump;
    ++fresh;
  }
  return fresh;
}

std::vector<Edge> prove_pair(std::vector<Candidate>& group, const CrawlMap& crawl_map,
                             WorkerState& worker) {
  const auto rank = [](const Candidate& candidate) {
    return candidate.score + (candidate.uses_rocket ? 200.0F : 0) -
           2 * float(std::min(candidate.finds, 10));
  };
  std::ranges::stable_sort(group, {}, rank);
  EdgeValidator validator(crawl_map, worker.simulator);
  std::vector<Edge> edges;
  std::map<int, std::vector<bool>> covered;
  int tries = 0;
  for (const Candidate& candidate : group) {
    const bool known = std::ranges::any_of(edges, [&](const Edge& edge) {
      return edge.risk == 0 && edge.reliability > 0.5F && edge.damage <= candidate.damage &&
             edge.gates.empty() &&
             wait_for(edge, candidate.start.tick, {}, crawl_map.terrain().map()) == 0;
    });
    if (known) continue;
    if (++tries > most_tries_per_pair || edges.size() >= most_edges_per_pair) break;
    std::optional<Edge> edge = validator.validate(candidate);
    if (edge && cover_phases(*edge, covered) > 0) edges.push_back(std::move(*edge));
  }
  worker.trials += validator.trials();
  return edges;
}

}  // namespace

std::vector<Edge> validate_best(std::vector<Candidate> candidates, const CrawlMap& crawl_map,
                                WorkerState& worker) {
  std::ranges::stable_sort(candidates, {}, &Candidate::score);
  EdgeValidator validator(crawl_map, worker.simulator);
  std::vector<Edge> edges;
  std::vector<const Candidate*> proven;
  for (const Candidate& candidate : candidates) {
    const Node& to = crawl_map.nodes()[candidate.to];
    int rivals = 0;
    for (std::size_t i = 0; i < proven.size(); ++i) {
      const Candidate& rival = *proven[i];
      const Node& other = crawl_map.nodes()[rival.to];
      const int detour = walking_ticks(other.position.x - to.position.x) +
                         (rival.start.run != candidate.start.run ? 10 : 0);
      if (other.floor == to.floor && same_conditions(rival, candidate) &&
          rival.score + float(detour) <= candidate.score * 1.12F + 4) {
        rivals += is_sound(edges[i]) ? most_shaky_per_floor : 1;
      }
    }
    if (rivals >= most_shaky_per_floor) continue;
    if (std::optional<Edge> edge = validator.validate(candidate)) {
      edges.push_back(std::move(*edge));
      proven.push_back(&candidate);
    }
  }
  worker.trials += validator.trials();
  return edges;
}

Sweep sweep_nodes(WorkerPool& pool) {
  const CrawlMap& crawl_map = pool.crawl_map();
  const std::vector<Pickup>& pickups = crawl_map.terrain().map().pickups;
  const bool rockets = std::ranges::count(pickups, PickupKind::rocket, &Pickup::kind) > 0;
  const int count = int(crawl_map.nodes().size());
  std::vector<std::vector<Edge>> edges(count);
  std::vector<std::vector<Candidate>> near_movers(count);
  pool.run("trying moves", count, [&](int node, WorkerState& worker) {
    std::vector<Candidate> plain;
    for (Candidate& candidate : Drill(pool, node, worker).run(rockets)) {
      (candidate.near_mover() ? near_movers[node] : plain).push_back(std::move(candidate));
    }
    edges[node] = validate_best(std::move(plain), crawl_map, worker);
  });
  return {joined(std::move(edges)), joined(std::move(near_movers))};
}

bool has_door_to_stand_on(const Map& map) {
  return std::ranges::any_of(map.doors, [&](const Door& door) { return can_stand_on(door, map); });
}

std::vector<Edge> sweep_shut_doors(WorkerPool& pool) {
  const CrawlMap& crawl_map = pool.crawl_map();
  const Map& map = crawl_map.terrain().map();
  std::vector<std::vector<Edge>> edges(crawl_map.nodes().size());
  pool.run("standing on doors", int(edges.size()), [&](int node, WorkerState& worker) {
    const Vec2 feet = crawl_map.nodes()[node].position;
    const auto near = [&](const Door& door) {
      return distance(door.box.nearest(feet), feet) < door_leap_range && can_stand_on(door, map);
    };
    if (std::ranges::none_of(map.doors, near)) return;
    std::vector<Candidate> candidates = Drill(pool, node, worker).run(false);
    std::erase_if(candidates, std::mem_fn(&Candidate::near_mover));
    edges[node] = validate_best(std::move(candidates), crawl_map, worker);
    std::erase_if(edges[node], [](const Edge& edge) { return !edge.needs_shut_door(); });
  });
  return joined(std::move(edges));
}

std::vector<Edge> validate_near_movers(std::vector<Candidate> candidates, WorkerPool& pool) {
  const CrawlMap& crawl_map = pool.crawl_map();
  std::map<std::array<int, 4>, std::vector<Candidate>> by_pair;
  for (Candidate& candidate : candidates) {
    by_pair[{crawl_map.nodes()[candidate.start.node].floor, crawl_map.nodes()[candidate.to].floor,
             candidate.triggers.pickup, candidate.triggers.switch_index}]
        .push_back(std::move(candidate));
  }
  std::vector<std::vector<Candidate>> groups;
  groups.reserve(by_pair.size());
  for (auto& [pair, group] : by_pair) groups.push_back(std::move(group));
  std::vector<std::vector<Edge>> edges(groups.size());
  pool.run("timing movers", int(groups.size()), [&](int i, WorkerState& worker) {
    edges[i] = prove_pair(groups[i], crawl_map, worker);
  });
  return joined(std::move(edges));
}

}  // namespace rb::nav
