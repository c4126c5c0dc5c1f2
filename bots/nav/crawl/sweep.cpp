#include "bots/nav/crawl/sweep.h"

#include <algorithm>

#include "bots/nav/crawl/stock_moves.h"

namespace rb::nav {
namespace {

/// How far from a mover a node tries to jump onto it, or to hook it.
constexpr float mover_step_range = 3.5F;
constexpr float mover_leap_range = 7;
constexpr float mover_hook_range = 13;
/// How long a jump takes, roughly. The mover is looked for where it will be by then.
constexpr int leap_ticks = 20;
/// A mover is tried each time it has gone this far.
constexpr float tiles_per_phase = 3.5F;
constexpr int most_phases = 1000;
/// How far from a door's top a node is also tried with the door shut.
constexpr float door_range = 16;

/// Ticks at which a mover is spread along its track. Both ends are among them, and a mover that
/// goes there and back is met at other places on its way back.
std::vector<Tick> phases_of(const Mover& mover) {
  const int half =
      std::clamp(int(mover_lap_length(mover) / 2 / tiles_per_phase) + 1, 2, most_phases / 2);
  // From the third period, so that no start is before tick 0.
  const Tick period = mover.cycle.period;
  const Tick home = 3 * period - mover.cycle.phase;
  std::vector<Tick> ticks;
  for (int i = 0; i <= half; ++i) ticks.push_back(home + period * i / (2 * Tick{half}));
  for (int i = 0; i < half; ++i) ticks.push_back(home - period * (2 * i + 1) / (4 * Tick{half}));
  return ticks;
}

/// Plays the stock moves from one node.
class NodeSweep {
 public:
  NodeSweep(const CrawlMap& crawl_map, NodeId node, Worker& worker, BestCandidates& found)
      : crawl_map_(crawl_map),
        worker_(worker),
        found_(found),
        node_(crawl_map.nodes()[node]),
        floor_(crawl_map.floors()[node_.floor]),
        start_{node},
        first_(node == crawl_map.first_node(node_.floor)),
        last_(node + 1 == crawl_map.first_node(node_.floor + 1)),
        landmark_(crawl_map.is_landmark(node)) {}

  void run(bool rockets) {
    const Box home{node_.position, node_.position};
    const Box area = node_.mover < 0 ? home : mover_bounds(crawl_map_.map().movers[node_.mover]);
    std::vector<int> movers;
    bool near_door = false;
    if (!crawl_map_.map().movers.empty() || !crawl_map_.map().doors.empty()) {
      const ShapeIndex& shapes = crawl_map_.terrain().shapes();
      for (const int index : shapes.within(area.grown(door_range))) {
        const Shape& shape = shapes.all()[index];
        near_door |=
            surface_of(shape) == Surface::door && crawl_map_.can_stand_on_door(shape.index);
        if (surface_of(shape) == Surface::mover) movers.push_back(shape.index);
      }
      movers.erase(std::unique(movers.begin(), movers.end()), movers.end());
    }
    for (const bool shut : {false, true}) {
      if (shut && !near_door) break;
      if (node_.mover >= 0) {
        ride(shut);
        continue;
      }
      sweep_still_map(shut, rockets && !shut);
      if (shut != (floor_.door >= 0)) continue;
      for (const int mover : movers) board(crawl_map_.map().movers[mover], shut);
    }
  }

 private:
  /// Calls `attempt` for a standing start, and for each way in which a run is possible.
  template <class Attempt>
  void try_starts(Scene scene, Tick tick, Attempt&& attempt) {
    start_.scene = scene;
    start_.tick = tick;
    TrialRunner runner(worker_.simulator(scene), crawl_map_.floors(), &crawl_map_.detector(),
                       [&](const Trial& trial, const Outcome& outcome) {
                         // Without what the scene adds, the plain scene has found it already.
                         if (scene.movers && trial.triggers.movers[0] < 0) return;
                         if (scene.shut_doors && !trial.triggers.gated) return;
                         found_.offer(start_, trial, outcome, runner);
                       });
    runner.on_end([&](const Trial& trial) { worker_.count_trial(start_, trial, runner); });
    for (const int run : {0, -1, 1}) {
      start_.run = run;
      if (const std::optional<Trial> trial = crawl_map_.begin(start_)) {
        attempt(Takeoff{*trial, run, first_ && !floor_.walled_left, last_ && !floor_.walled_right,
                        landmark_, start_.node % 2 == 0},
                runner);
      }
    }
  }

  void sweep_still_map(bool shut, bool rockets) {
    try_starts({.shut_doors = shut}, 0, [&](const Takeoff& takeoff, TrialRunner& runner) {
      if (!takeoff.trial.body().grounded()) return try_falling(takeoff, runner);
      try_jumps(takeoff, runner);
      try_hooks(takeoff, false, runner);
      if (rockets) try_rocket_jumps(takeoff, runner);
    });
  }

  /// From a mover, wherever it is on its track.
  void ride(bool shut) {
    if (!first_ && !last_) return;
    int phase = 0;
    for (const Tick tick : phases_of(crawl_map_.map().movers[node_.mover])) {
      const bool hooks = phase++ % 3 == 0;
      try_starts({true, shut}, tick, [&](const Takeoff& takeoff, TrialRunner& runner) {
        for (const int side : {-1, 1}) {
          if (side < 0 ? first_ : last_) try_plain_jumps(takeoff, side, runner);
        }
        if (hooks && takeoff.run == 0 && first_) try_hooks(takeoff, false, runner);
      });
    }
  }

  /// Toward a mover, whenever it is near.
  void board(const Mover& mover, bool shut) {
    int phase = 0;
    for (const Tick tick : phases_of(mover)) {
      const Box box = mover_box(mover, tick);
      const Vec2 way = box.nearest(node_.position) - node_.position;
      const bool jumps = length(way) < (landmark_ ? mover_leap_range : mover_step_range) ||
                         (landmark_ && std::abs(way.x) < mover_leap_range && way.y > 0 &&
                          way.y < mover_hook_range);
      const bool hooks =
          phase++ % 2 == 0 && (first_ || last_) && way.y < -2 && length(way) < mover_hook_range;
      if (!jumps && !hooks) continue;
      try_starts({true, shut}, tick - leap_ticks, [&](const Takeoff& takeoff, TrialRunner& runner) {
        if (jumps) try_plain_jumps(takeoff, box.centre().x < node_.position.x ? -1 : 1, runner);
        if (hooks) try_hooks(takeoff, true, runner);
      });
    }
  }

  const CrawlMap& crawl_map_;
  Worker& worker_;
  BestCandidates& found_;
  const Node& node_;
  const Floor& floor_;
  Start start_;
  bool first_;  ///< Of its floor's nodes.
  bool last_;
  bool landmark_;
};

}  // namespace

std::vector<Candidate> sweep_section(Section section, const CrawlMap& crawl_map, Worker& worker) {
  const bool rockets =
      std::ranges::count(crawl_map.map().pickups, PickupKind::rocket, &Pickup::kind) > 0;
  std::vector<Candidate> candidates;
  BestCandidates found(crawl_map);
  for (NodeId node = section.first; node < section.end; ++node) {
    NodeSweep(crawl_map, node, worker, found).run(rockets);
    found.move_to(candidates);
  }
  return candidates;
}

}  // namespace rb::nav
