#include "bots/nav/follow/recovery.h"

#include <algorithm>

#include "bots/nav/safe_time.h"
#include "bots/nav/search.h"
#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr int recovery_budget = 2500;
/// Improvising may simulate this many ticks, and more for each tick that the edge takes.
constexpr int improvising_budget = 4000;
constexpr int improvising_budget_per_tick = 100;
constexpr float ticks_per_damage_taken = 8;
constexpr float dead_end_ticks = 600;
constexpr float hopeless = 1e9F;
/// A floor that it must leave sooner than this is no place to recover to.
constexpr int least_recovery_stay_ticks = 45;
constexpr float nearby_floor_tiles = 60;

bool leads_on(int floor, const RecoveryGoal& recovery_goal, const Graph& graph) {
  return recovery_goal.goal_floor == no_floor ||
         graph.connects(graph.nearest_node(floor, 0),
                        graph.nearest_node(recovery_goal.goal_floor, 0));
}

float cost_of(const Outcome& outcome, const RecoveryGoal& recovery_goal,
              const FollowContext& context) {
  if (!outcome.landed || outcome.damage >= context.self.health) return hopeless;
  return float(outcome.ticks) + float(outcome.damage) * ticks_per_damage_taken +
         float(walking_ticks(distance(outcome.body.position, recovery_goal.toward))) +
         (leads_on(outcome.floor, recovery_goal, context.graph) ? 0 : dead_end_ticks) +
         (time_to_stay(outcome, context) < least_recovery_stay_ticks ? 2 * dead_end_ticks : 0);
}

Trial trial_from(const FollowContext& context) {
  Trial trial{
      .sim_body = sim_body_of(context.self), .aim = context.self.aim, .start_floor = context.floor};
  trial.sim_body.set_armed(false);
  return trial;
}

/// The nearest place on each of the few nearest floors that lead on.
std::vector<Vec2> nearby_floors(const RecoveryGoal& recovery_goal, const FollowContext& context) {
  constexpr std::size_t most = 5;
  const Vec2 feet = context.self.body.position;
  std::vector<Vec2> found;
  for (int i = 0; i < context.floors().size(); ++i) {
    const Vec2 shift = context.floors().shift(i, context.tick());
    const Vec2 spot = context.floors()[i].nearest_spot(feet.x - shift.x) + shift;
    if (i != context.floor && distance(spot, feet) < nearby_floor_tiles &&
        leads_on(i, recovery_goal, context.graph)) {
      found.push_back(spot);
    }
  }
  std::ranges::stable_sort(found, {}, [&](Vec2 spot) { return distance(spot, feet); });
  found.resize(std::min(found.size(), most));
  return found;
}

/// Collects the ways out that trials come upon: landings, and places to rest off any floor.
class Recovery {
 public:
  Recovery(const RecoveryGoal& recovery_goal, const FollowContext& context)
      : goal_(recovery_goal),
        context_(context),
        simulator_(context.terrain, context.self.map_state),
        runner_(simulator_, context.floors(), nullptr,
                [this](const Trial& trial, const Outcome& outcome) { on_landing(trial, outcome); }),
        start_(trial_from(context)) {}

  std::optional<Rollout> run() {
    const Body& body = start_.body();
    const Buttons keep = body.jump_rising && body.jump_held ? button::jump : 0;
    for (const int side : {0, -1, 1}) runner_.finish(start_, keep | button::toward(side));
    if (ladder_beside(body, context_.terrain) != nullptr) {
      for (const Buttons way : {button::up, button::down}) runner_.finish(start_, way);
    }
    if (!safe_) search_toward(nearby_floors(goal_, context_));
    if (!landing_) search_toward({goal_.toward});
    if (landing_ && least_cost_ < 2 * dead_end_ticks) return simulate_program(*landing_, context_);
    if (std::optional<Rollout> rest = best_rest()) return rest;
    return landing_ ? std::optional(simulate_program(*landing_, context_)) : std::nullopt;
  }

 private:
  void on_landing(const Trial& trial, const Outcome& outcome) {
    const float cost = cost_of(outcome, goal_, context_);
    if (cost >= least_cost_) return;
    least_cost_ = cost;
    landing_ = Program(runner_.holds_of(trial));
    safe_ = is_safe(outcome, 0, goal_, context_);
  }

  void note_rest(const Trial& trial) {
    const Body& body = trial.body();
    if (body.hook.caught() || body.stance == Stance::climbing || body.grounded() ||
        trial.triggers.signalled(signal_bit::thrown)) {
      // The rope goes on to pull it to the hook.
      const Vec2 place = body.hook.caught() ? body.hook.tip + Vec2{0, 2} : body.position;
      rests_.emplace_back(
          distance(place, goal_.toward) + 0.01F * trial.ticks + trial.sim_body.damage, trial);
    }
  }

  void search_toward(const std::vector<Vec2>& places) {
    if (places.empty()) return;
    const auto distance_left = [&](const Trial& trial) {
      const Vec2 feet = trial.body().position;
      float tiles = hopeless;
      // Height is harder to gain than to lose.
      for (const Vec2 place : places) {
        tiles = std::min(tiles, distance(feet, place) + std::max(feet.y - place.y, 0.0F));
      }
      return tiles;
    };
    search({&start_, 1},
           {.distance = distance_left,
            .satisfied = [&] { return safe_; },
            .on_progress = [&](const Trial& trial) { note_rest(trial); },
            .budget_ticks = recovery_budget,
            .turn_rate = context_.turn_rate},
           runner_);
  }

  std::optional<Rollout> best_rest() {
    note_rest(start_);
    // Falling onto a pad is a rest too, which no trial is needed to begin.
    rests_.emplace_back(distance(start_.body().position, goal_.toward) + 1, start_);
    std::ranges::stable_sort(rests_, {}, &std::pair<float, Trial>::first);
    // The best few are all tried, and then ever fewer of the others.
    for (std::size_t i = 0; i < rests_.size(); i += 1 + i / 3) {
      const Trial& trial = rests_[i].second;
      const Buttons resting = trial.body().hook.caught() ? button::hook : 0;
      const Program program = Program(runner_.holds_of(trial)).then(1, resting);
      Rollout rollout = simulate_program(program, context_);
      // The rollout has gone on resting for a while. A long fall is no rest.
      const Body& end = rollout.outcome.body;
      if (end.life_state == LifeState::alive && end.velocity.y < tuning.max_fall_speed)
        return rollout;
    }
    return {};
  }

  const RecoveryGoal& goal_;
  const FollowContext& context_;
  Simulator simulator_;
  TrialRunner runner_;
  const Trial start_;
  std::optional<Program> landing_;
  float least_cost_ = hopeless;
  bool safe_ = false;
  std::vector<std::pair<float, Trial>> rests_;  ///< With how far each is from the goal.
};

/// Points along the edge's path, when it is played from exactly its start.
std::vector<Vec2> path_of(const Edge& edge, const FollowContext& context) {
  constexpr std::size_t ticks_apart = 6;
  SelfState self = context.self;
  const Vec2 start = context.graph.nodes()[edge.from].position + Vec2{edge.offset, skin};
  self.body = body_at(start, context.terrain, self.map_state);
  self.body.velocity.x = float(edge.run) * tuning.run_speed;
  std::vector<Vec2> path{start};
  roll_out(Program(edge.program), self, instant_turn, context.terrain, context.floors(), &path);
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < path.size(); i += ticks_apart) points.push_back(path[i]);
  points.push_back(context.graph.nodes()[edge.to].position);
  return points;
}

/// Tells how far a body has to go, if it joins a path and follows that to its end.
class PathGuide {
 public:
  explicit PathGuide(std::vector<Vec2> points) : points_(std::move(points)), left_(points_.size()) {
    for (std::size_t i = points_.size() - 1; i > 0; --i) {
      left_[i - 1] = left_[i] + distance(points_[i - 1], points_[i]);
    }
  }

  std::size_t size() const { return points_.size(); }
  std::size_t nearest(Vec2 feet) const {
    return std::ranges::min_element(points_, {},
                                    [&](Vec2 point) { return distance(point, feet); }) -
           points_.begin();
  }
  /// It may join only from point `first` up to but not including `end`.
  float tiles_left(Vec2 feet, std::size_t first, std::size_t end) const {
    // Leaving the path is dear, since the straight way may be through a wall.
    constexpr float off_path_factor = 1.6F;
    float tiles = hopeless;
    for (std::size_t i = first; i < end; ++i) {
      tiles = std::min(tiles, off_path_factor * distance(feet, points_[i]) + left_[i]);
    }
    return tiles;
  }

 private:
  std::vector<Vec2> points_;
  std::vector<float> left_;
};

/// A body that lands on the very end of a rising lift may be caught under a ledge before it can
/// step inward.
bool survives_boarding(const Outcome& outcome, const FollowContext& context) {
  constexpr int settling_ticks = 8;
  const Floor& floor = context.floors()[outcome.floor];
  const Buttons inward = button::toward(sign(floor.clamp(outcome.x) - outcome.x));
  Simulator simulator(context.terrain, context.self.map_state);
  SimBody sim_body(outcome.body, context.tick() + outcome.ticks);
  for (int i = 0; i < settling_ticks; ++i) simulator.advance(sim_body, {inward});
  return sim_body.alive;
}

}  // namespace

Tick time_to_stay(const Outcome& outcome, const FollowContext& context) {
  const Floor& floor = context.floors()[outcome.floor];
  if (floor.mover >= 0 && !survives_boarding(outcome, context)) return 0;
  if (!floor.unsafe) return forever;
  MapState then = context.self.map_state;
  then.tick += outcome.ticks;
  return safe_until(context.terrain.map(), floor, then) - then.tick;
}

bool is_safe(const Outcome& outcome, int damage, const RecoveryGoal& recovery_goal,
             const FollowContext& context) {
  return outcome.landed && outcome.damage <= damage &&
         time_to_stay(outcome, context) >= least_recovery_stay_ticks &&
         leads_on(outcome.floor, recovery_goal, context.graph);
}

std::optional<Rollout> recover(const RecoveryGoal& recovery_goal, const FollowContext& context) {
  return Recovery(recovery_goal, context).run();
}

std::optional<Rollout> improvise(const Edge& edge, const FollowContext& context) {
  const Node& to = context.graph.nodes()[edge.to];
  if ((to.floor == context.floor && edge.pickup < 0) || edge.timed()) return {};
  Simulator simulator(context.terrain, context.self.map_state);
  std::optional<Rollout> found;
  TrialRunner runner(simulator, context.floors(), nullptr,
                     [&](const Trial& trial, const Outcome& outcome) {
                       if (found || outcome.floor != to.floor || outcome.damage > edge.damage ||
                           trial.triggers.pickup != edge.pickup) {
                         return;
                       }
                       Rollout rollout = simulate_program(Program(runner.holds_of(trial)), context);
                       if (rollout.outcome.landed) found = std::move(rollout);
                     });
  const PathGuide guide(path_of(edge, context));
  std::size_t at_item = 0;
  if (edge.pickup >= 0) {
    runner.watch_item(edge.pickup, context.graph.item_spot(edge.pickup));
    at_item = guide.nearest(context.graph.item_spot(edge.pickup).feet);
  }
  const auto distance_left = [&](const Trial& trial) {
    const Vec2 feet = trial.body().position;
    if (trial.triggers.pickup != edge.pickup) return guide.tiles_left(feet, 0, at_item + 1) + 8;
    return guide.tiles_left(feet, at_item, guide.size());
  };
  const Trial start = trial_from(context);
  search({&start, 1},
         {.distance = distance_left,
          .satisfied = [&] { return found.has_value(); },
          .budget_ticks = improvising_budget + improvising_budget_per_tick * edge.ticks,
          .turn_rate = context.turn_rate},
         runner);
  return found;
}

}  // namespace rb::nav
