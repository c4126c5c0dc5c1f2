#include "bots/tactics/positions.h"

namespace rb::tactics {
namespace {

constexpr int step_ticks = to_ticks(0.6);
/// Tiles off the best range at which a point is worth half as much.
constexpr float range_tolerance = 5;
constexpr float safe_head_start_seconds = 2.5F;

/// Seconds of detour worth avoiding one point, and the cosines of the cones that are aimed into.
constexpr float seen_cost = 0.1F;
constexpr float aimed_at_cost = 0.4F;
constexpr float enemy_cone = 0.8F;
constexpr float team_mate_cost = 0.3F;
constexpr float team_mate_cone = 0.97F;

/// 1 when the shooter aims straight at the point, and -1 when straight away.
float facing_toward(const Shooter& shooter, Vec2 point) {
  return dot(shooter.facing, normalised(point - shooter.position));
}

float rate(const TacticalMap& tactical_map, const TravelTime& point, const Shooter& enemy,
           std::span<const Shooter> other_enemies, const PositionWeights& weights) {
  const Vec2 feet = tactical_map.position(point.node);
  const SightLine* line = tactical_map.sight_line(enemy.node, point.node);
  const float off_range = (distance(feet, enemy.position) - weights.best_range) / range_tolerance;
  float score = weights.range / (1 + off_range * off_range) - weights.travel * point.seconds;
  if (line != nullptr) {
    score += weights.sight;
    const float behind = std::max(-facing_toward(enemy, feet), 0.0F);
    score += weights.flank * (0.7F * behind + 0.3F * float(line->flanks));
  }
  if (weights.exposure != 0) {
    float exposure = tactical_map.exposure(point.node);
    for (const Shooter& other : other_enemies) {
      exposure += float(tactical_map.sight_line(other.node, point.node) != nullptr);
    }
    score -= weights.exposure * exposure;
  }
  if (weights.cover != 0 && across_sight_line(tactical_map, point.node, enemy.node))
    score += weights.cover;
  if (weights.escape != 0) {
    const float head_start = tactical_map.seconds(enemy.node, point.node) - point.seconds;
    const float gained =
        std::min(tactical_map.seconds(enemy.node, point.node), safe_head_start_seconds);
    score += weights.escape * (head_start > 0 ? gained / safe_head_start_seconds : -1);
  }
  return score;
}

}  // namespace

std::optional<NodeId> across_sight_line(const TacticalMap& tactical_map, NodeId node,
                                        NodeId enemy) {
  const bool seen = tactical_map.sight_line(enemy, node) != nullptr;
  std::optional<NodeId> nearest;
  int least = step_ticks + 1;
  for (const nav::Edge& edge : tactical_map.graph()->edges_from(node)) {
    if (edge.ticks < least && edge.damage == 0 && tactical_map.restful(edge.to) &&
        (tactical_map.sight_line(enemy, edge.to) != nullptr) != seen) {
      nearest = edge.to;
      least = edge.ticks;
    }
  }
  return nearest;
}

std::optional<float> seconds_to_cover(const TacticalMap& tactical_map, NodeId from, NodeId enemy) {
  const std::span<const SightLine> seen = tactical_map.sight_lines(enemy);
  auto sight_line = seen.begin();
  std::optional<float> least;
  for (const TravelTime& point : tactical_map.travel_times(from)) {
    while (sight_line != seen.end() && sight_line->node < point.node) ++sight_line;
    const bool hidden = sight_line == seen.end() || sight_line->node != point.node;
    if (hidden && (!least || point.seconds < *least) && tactical_map.restful(point.node)) {
      least = point.seconds;
    }
  }
  return least;
}

std::vector<RatedNode> rate_positions(const TacticalMap& tactical_map, NodeId from,
                                      const Shooter& enemy, std::span<const Shooter> other_enemies,
                                      const PositionWeights& weights) {
  std::vector<RatedNode> rated;
  for (const TravelTime& point : tactical_map.travel_times(from)) {
    if (point.seconds <= weights.within_seconds && tactical_map.restful(point.node) &&
        tactical_map.graph()->connects(point.node, from)) {
      rated.push_back({point.node, rate(tactical_map, point, enemy, other_enemies, weights)});
    }
  }
  return rated;
}

std::vector<nav::NodeCost> firing_line_costs(const TacticalMap& tactical_map,
                                             std::span<const Shooter> enemies,
                                             std::span<const Shooter> team_mates) {
  std::vector<nav::NodeCost> node_costs;
  const auto add = [&](const Shooter& shooter, float cone, float inside, float outside) {
    const auto before = std::ssize(node_costs);
    for (const SightLine& point : tactical_map.sight_lines(shooter.node)) {
      const bool aimed_at = facing_toward(shooter, tactical_map.position(point.node)) > cone;
      if (aimed_at || outside > 0) node_costs.push_back({point.node, aimed_at ? inside : outside});
    }
    std::ranges::inplace_merge(node_costs, node_costs.begin() + before, {}, &nav::NodeCost::node);
  };
  for (const Shooter& enemy : enemies) add(enemy, enemy_cone, aimed_at_cost, seen_cost);
  for (const Shooter& mate : team_mates) add(mate, team_mate_cone, team_mate_cost, 0);

  std::vector<nav::NodeCost> summed;
  for (const nav::NodeCost& node_cost : node_costs) {
    if (summed.empty() || summed.back().node != node_cost.node)
      summed.push_back({node_cost.node, 0});
    summed.back().seconds += node_cost.seconds;
  }
  return summed;
}

}  // namespace rb::tactics
