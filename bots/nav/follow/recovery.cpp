#include "bots/nav/follow/recovery.h"

#include <algorithm>

#include "bots/nav/search.h"

namespace rb::nav {
namespace {

constexpr int rescue_budget = 2500;
constexpr int improvising_budget = 6000;
constexpr float ticks_per_damage_taken = 8;
constexpr float dead_end_ticks = 600;
constexpr float hopeless = 1e9F;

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
         (leads_on(outcome.floor, recovery_goal, context.graph) ? 0 : dead_end_ticks);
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
    if (i != context.floor && distance(spot, feet) < 60 &&
        leads_on(i, recovery_goal, context.graph)) {
      found.push_back(spot);
    }
  }
  std::ranges::stable_sort(found, {}, [&](Vec2 spot) { return distance(spot, feet); });
  found.resize(std::min(found.size(), most));
  return found;
}

}  // namespace

bool is_safe(const Outcome& outcome, int damage, const RecoveryGoal& recovery_goal,
             const Graph& graph) {
  return outcome.landed && outcome.damage <= damage &&
         leads_on(outcome.floor, recovery_goal, graph);
}

std::optional<Rollout> recover(const RecoveryGoal& recovery_goal, const FollowContext& context) {
  Simulator simulator(context.terrain, context.self.map_state);
  std::optional<Program> best;
  float least = hopeless;
  bool safe = false;
  TrialRunner runner(simulator, context.floors(), nullptr,
                     [&](const Trial& trial, const Outcome& outcome) {
                       const float cost = cost_of(outcome, recovery_goal, context);
                       if (cost >= least) return;
                       least = cost;
                       best = trial.program;
                       safe = is_safe(outcome, 0, recovery_goal, context.graph);
                     });

  const Trial start = trial_from(context);
  const Body& body = start.body();
  const Buttons keep = body.jump_rising && body.jump_held ? button::jump : 0;
  for (const int side : {0, -1, 1}) runner.finish(start, keep | button::toward(side));
  if (ladder_beside(body, context.terrain) != nullptr) {
    for (const Buttons way : {button::up, button::down}) runner.finish(start, way);
  }
  if (safe) return simulate_program(*best, context);

  const std::vector<Vec2> spots = nearby_floors(recovery_goal, context);
  const auto nearest = [&](Vec2 feet) {
    float tiles = 100;
    // Height is harder to gain than to lose.
    for (const Vec2 spot : spots) {
      tiles = std::min(tiles, distance(feet, spot) + std::max(feet.y - spot.y, 0.0F));
    }
    return tiles;
  };
  const std::optional<Trial> hanging = search({&start, 1},
                                              {.distance = nearest,
                                               .satisfied = [&] { return safe; },
                                               .budget_ticks = rescue_budget,
                                               .turn_rate = context.turn_rate},
                                              runner);
  if (best) return simulate_program(*best, context);
  return hanging ? std::optional(simulate_program(hanging->program, context)) : std::nullopt;
}

std::optional<Rollout> improvise(const Edge& edge, const FollowContext& context) {
  const Node& to = context.graph.nodes()[edge.to];
  if (to.floor == context.floor || edge.pickup >= 0 || edge.timed()) return {};
  Simulator simulator(context.terrain, context.self.map_state);
  std::optional<Program> found;
  TrialRunner runner(simulator, context.floors(), nullptr,
                     [&](const Trial& trial, const Outcome& outcome) {
                       if (outcome.floor == to.floor && outcome.damage <= edge.damage)
                         found = trial.program;
                     });
  const Trial start = trial_from(context);
  search({&start, 1},
         {.distance = [&](Vec2 feet) { return distance(feet, to.position); },
          .satisfied = [&] { return found.has_value(); },
          .budget_ticks = improvising_budget,
          .turn_rate = context.turn_rate},
         runner);
  if (!found) return {};
  Rollout rollout = simulate_program(*found, context);
  return rollout.outcome.landed ? std::optional(std::move(rollout)) : std::nullopt;
}

}  // namespace rb::nav
