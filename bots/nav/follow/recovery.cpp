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

bool leads_on(int floor, const Refuge& refuge, const Graph& graph) {
  return refuge.goal_floor == no_floor ||
         graph.connects(graph.nearest_node(floor, 0), graph.nearest_node(refuge.goal_floor, 0));
}

float cost_of(const Outcome& outcome, const Refuge& refuge, const Course& course) {
  if (!outcome.landed || outcome.damage >= course.self.health) return hopeless;
  return float(outcome.ticks) + float(outcome.damage) * ticks_per_damage_taken +
         float(walking_ticks(distance(outcome.body.position, refuge.toward))) +
         (leads_on(outcome.floor, refuge, course.graph) ? 0 : dead_end_ticks);
}

Trial trial_from(const Course& course) {
  Trial trial{.ghost = ghost_of(course.self), .aim = course.self.aim, .start_floor = course.floor};
  trial.ghost.armed = false;
  return trial;
}

/// The nearest place on each of the few nearest floors that lead on.
std::vector<Vec2> havens(const Refuge& refuge, const Course& course) {
  constexpr std::size_t most = 5;
  const Vec2 feet = course.self.body.position;
  std::vector<Vec2> found;
  for (int i = 0; i < course.floors().size(); ++i) {
    const Vec2 shift = course.floors().shift(i, course.tick());
    const Vec2 spot = course.floors()[i].nearest_spot(feet.x - shift.x) + shift;
    if (i != course.floor && distance(spot, feet) < 60 && leads_on(i, refuge, course.graph)) {
      found.push_back(spot);
    }
  }
  std::ranges::stable_sort(found, {}, [&](Vec2 spot) { return distance(spot, feet); });
  found.resize(std::min(found.size(), most));
  return found;
}

}  // namespace

bool is_safe(const Outcome& outcome, int damage, const Refuge& refuge, const Graph& graph) {
  return outcome.landed && outcome.damage <= damage && leads_on(outcome.floor, refuge, graph);
}

std::optional<Rehearsal> recover(const Refuge& refuge, const Course& course) {
  Sandbox sandbox(course.terrain, course.self.moment);
  std::optional<Program> best;
  float least = hopeless;
  bool safe = false;
  Range range(sandbox, course.floors(), nullptr, [&](const Trial& trial, const Outcome& outcome) {
    const float cost = cost_of(outcome, refuge, course);
    if (cost >= least) return;
    least = cost;
    best = trial.program;
    safe = is_safe(outcome, 0, refuge, course.graph);
  });

  const Trial start = trial_from(course);
  const Body& body = start.body();
  const Buttons keep = body.jump_rising && body.jump_held ? button::jump : 0;
  for (const int side : {0, -1, 1}) range.finish(start, keep | button::toward(side));
  if (ladder_beside(body, course.terrain) != nullptr) {
    for (const Buttons way : {button::up, button::down}) range.finish(start, way);
  }
  if (safe) return rehearse(*best, course);

  const std::vector<Vec2> spots = havens(refuge, course);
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
                                               .turn_rate = course.turn_rate},
                                              range);
  if (best) return rehearse(*best, course);
  return hanging ? std::optional(rehearse(hanging->program, course)) : std::nullopt;
}

std::optional<Rehearsal> improvise(const Edge& edge, const Course& course) {
  const Node& to = course.graph.nodes()[edge.to];
  if (to.floor == course.floor || edge.pickup >= 0 || edge.timed()) return {};
  Sandbox sandbox(course.terrain, course.self.moment);
  std::optional<Program> found;
  Range range(sandbox, course.floors(), nullptr, [&](const Trial& trial, const Outcome& outcome) {
    if (outcome.floor == to.floor && outcome.damage <= edge.damage) found = trial.program;
  });
  const Trial start = trial_from(course);
  search({&start, 1},
         {.distance = [&](Vec2 feet) { return distance(feet, to.position); },
          .satisfied = [&] { return found.has_value(); },
          .budget_ticks = improvising_budget,
          .turn_rate = course.turn_rate},
         range);
  if (!found) return {};
  Rehearsal rehearsal = rehearse(*found, course);
  return rehearsal.outcome.landed ? std::optional(std::move(rehearsal)) : std::nullopt;
}

}  // namespace rb::nav
