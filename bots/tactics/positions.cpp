#include "bots/tactics/positions.h"

namespace rb::tactics {
namespace {

constexpr int step_ticks = to_ticks(0.6);
/// Tiles off the best range at which a point is worth half as much.
constexpr float range_tolerance = 5;
constexpr float safe_head_start_seconds = 2.5F;

/// Seconds of detour worth avoiding one point, and the cosines of the cones that are aimed into.
constexpr float seen_toll = 0.1F;
constexpr float aimed_at_toll = 0.4F;
constexpr float enemy_cone = 0.8F;
constexpr float team_mate_toll = 0.3F;
constexpr float team_mate_cone = 0.97F;

/// 1 when the shooter aims straight at the point, and -1 when straight away.
float facing_toward(const Shooter& shooter, Vec2 point) {
  return dot(shooter.facing, normalised(point - shooter.position));
}

float rate(const Survey& survey, const Reach& point, const Shooter& enemy,
           std::span<const Shooter> other_enemies, const Wish& wish) {
  const Vec2 feet = survey.position(point.node);
  const Watcher* line = survey.watcher(enemy.node, point.node);
  const float off_range = (distance(feet, enemy.position) - wish.best_range) / range_tolerance;
  float score = wish.range / (1 + off_range * off_range) - wish.travel * point.seconds;
  if (line != nullptr) {
    score += wish.sight;
    const float behind = std::max(-facing_toward(enemy, feet), 0.0F);
    score += wish.flank * (0.7F * behind + 0.3F * float(line->flanks));
  }
  if (wish.exposure != 0) {
    float exposure = survey.exposure(point.node);
    for (const Shooter& other : other_enemies) {
      exposure += float(survey.watcher(other.node, point.node) != nullptr);
    }
    score -= wish.exposure * exposure;
  }
  if (wish.cover != 0 && across_sight_line(survey, point.node, enemy.node)) score += wish.cover;
  if (wish.escape != 0) {
    const float head_start = survey.seconds(enemy.node, point.node) - point.seconds;
    const float gained = std::min(survey.seconds(enemy.node, point.node), safe_head_start_seconds);
    score += wish.escape * (head_start > 0 ? gained / safe_head_start_seconds : -1);
  }
  return score;
}

}  // namespace

std::optional<NodeId> across_sight_line(const Survey& survey, NodeId node, NodeId enemy) {
  const bool seen = survey.watcher(enemy, node) != nullptr;
  std::optional<NodeId> nearest;
  int least = step_ticks + 1;
  for (const nav::Edge& edge : survey.graph()->edges_from(node)) {
    if (edge.ticks < least && edge.damage == 0 && survey.restful(edge.to) &&
        (survey.watcher(enemy, edge.to) != nullptr) != seen) {
      nearest = edge.to;
      least = edge.ticks;
    }
  }
  return nearest;
}

std::optional<float> seconds_to_cover(const Survey& survey, NodeId from, NodeId enemy) {
  const std::span<const Watcher> seen = survey.watchers(enemy);
  auto watcher = seen.begin();
  std::optional<float> least;
  for (const Reach& point : survey.reach(from)) {
    while (watcher != seen.end() && watcher->node < point.node) ++watcher;
    const bool hidden = watcher == seen.end() || watcher->node != point.node;
    if (hidden && (!least || point.seconds < *least) && survey.restful(point.node)) {
      least = point.seconds;
    }
  }
  return least;
}

std::vector<RatedPoint> rate_positions(const Survey& survey, NodeId from, const Shooter& enemy,
                                       std::span<const Shooter> other_enemies, const Wish& wish) {
  std::vector<RatedPoint> rated;
  for (const Reach& point : survey.reach(from)) {
    if (point.seconds <= wish.within_seconds && survey.restful(point.node) &&
        survey.graph()->connects(point.node, from)) {
      rated.push_back({point.node, rate(survey, point, enemy, other_enemies, wish)});
    }
  }
  return rated;
}

std::vector<nav::Toll> firing_line_tolls(const Survey& survey, std::span<const Shooter> enemies,
                                         std::span<const Shooter> team_mates) {
  std::vector<nav::Toll> tolls;
  const auto add = [&](const Shooter& shooter, float cone, float inside, float outside) {
    const auto before = std::ssize(tolls);
    for (const Watcher& point : survey.watchers(shooter.node)) {
      const bool aimed_at = facing_toward(shooter, survey.position(point.node)) > cone;
      if (aimed_at || outside > 0) tolls.push_back({point.node, aimed_at ? inside : outside});
    }
    std::ranges::inplace_merge(tolls, tolls.begin() + before, {}, &nav::Toll::node);
  };
  for (const Shooter& enemy : enemies) add(enemy, enemy_cone, aimed_at_toll, seen_toll);
  for (const Shooter& mate : team_mates) add(mate, team_mate_cone, team_mate_toll, 0);

  std::vector<nav::Toll> summed;
  for (const nav::Toll& toll : tolls) {
    if (summed.empty() || summed.back().node != toll.node) summed.push_back({toll.node, 0});
    summed.back().seconds += toll.seconds;
  }
  return summed;
}

}  // namespace rb::tactics
