#include "bots/brain/stations.h"

#include "bots/brain/armoury.h"
#include "bots/brain/assessment.h"

namespace rb::brain {
namespace {

using tactics::Wish;

constexpr Wish skirmishing{
    .sight = 1.2F, .range = 1, .travel = 0.45F, .exposure = 0.25F, .cover = 0.15F, .flank = 0.1F};
constexpr Wish flanking{.sight = 0.6F,
                        .range = 0.7F,
                        .travel = 0.2F,
                        .exposure = 0.15F,
                        .flank = 1.6F,
                        .within_seconds = 3.5F};
constexpr Wish peeking{.sight = 1.4F,
                       .range = 0.7F,
                       .travel = 0.5F,
                       .exposure = 0.4F,
                       .cover = 1.1F,
                       .within_seconds = 2.5F};
constexpr Wish hiding{
    .sight = -1.6F, .travel = 1, .exposure = 0.3F, .cover = 0.35F, .escape = 0.3F};
constexpr Wish retreating{
    .sight = -0.4F, .travel = 0.15F, .exposure = 0.2F, .escape = 1.5F, .within_seconds = 2.5F};
constexpr Wish guarding{.sight = 1, .range = 1, .travel = 0.1F, .exposure = 0.3F};

/// Up to this much is added to each point's score, so that no two fights go alike.
constexpr float whim = 0.25F;
/// A bot that keeps moving counts points nearer than this as where it already is.
constexpr float stride = 2.5F;
constexpr float brawling_range = 4;
constexpr float wary_extra_range = 8;
/// The cosine of the cone in which a stalker feels watched.
constexpr float watched_cone = 0.3F;
constexpr int worth_ducking_ticks = 30;
constexpr std::size_t most_shooters = 3;
constexpr int shooter_stale_ticks = to_ticks(2.5);

tactics::Shooter shooter_of(const Situation& situation, const Track& track) {
  return {situation.graph().locate(track.body.position), track.body.position, direction(track.aim)};
}

bool is_wary(const Situation& situation) {
  return float(situation.now.vitals.health) < situation.character.wary_health;
}

Wish wish_for(const Situation& situation, Tactic tactic) {
  Wish wish = tactic == Tactic::flank     ? flanking
              : tactic == Tactic::peek    ? peeking
              : tactic == Tactic::hide    ? hiding
              : tactic == Tactic::retreat ? retreating
                                          : skirmishing;
  const Character& character = situation.character;
  wish.best_range = best_range(favourite_weapon(situation.now.self.loadout, character));
  if (character.approach == Approach::chase || character.approach == Approach::stalk) {
    wish.best_range = std::min(wish.best_range, 5.0F);
  }
  if (is_wary(situation)) wish.best_range += wary_extra_range;
  wish.best_range = std::max(wish.best_range, 1.7F * character.panic_range);
  if (!situation.faculties.cover) {
    wish.cover = wish.exposure = 0;
    wish.sight = std::max(wish.sight, 0.0F);
  }
  return wish;
}

}  // namespace

Tactic attack_tactic(const Situation& situation) {
  if (!situation.faculties.deciding) return Tactic::close_in;
  const Track& target = *situation.target;
  const Loadout& loadout = situation.now.self.loadout;
  const float range = situation.range_to(target);
  const Approach approach = situation.character.approach;
  if (approach == Approach::stalk) {
    const Vec2 to_me = normalised(situation.now.feet() - target.body.position);
    if (dot(direction(target.aim), to_me) > watched_cone) return Tactic::retreat;
  }
  const bool minds_cover = situation.faculties.cover && approach != Approach::chase &&
                           (situation.mood.shrewd || approach == Approach::snipe);
  const int idle_ticks = std::max(loadout.cooldown_ticks, loadout.reload_ticks);
  if (minds_cover && idle_ticks > worth_ducking_ticks &&
      (approach == Approach::snipe || loadout.held == Weapon::railgun)) {
    return Tactic::hide;
  }
  if (approach == Approach::snipe || is_wary(situation)) return Tactic::peek;
  if (approach == Approach::flank) return Tactic::flank;
  if (approach == Approach::skirmish) return target.in_sight ? Tactic::skirmish : Tactic::peek;
  if (range < brawling_range && target.in_sight) return Tactic::skirmish;
  if (approach != Approach::intercept) return Tactic::close_in;
  const bool moving = std::abs(target.body.velocity.x) > 4;
  return moving ? Tactic::head_off : target.in_sight ? Tactic::skirmish : Tactic::close_in;
}

Vec2 heading_of(const Situation& situation, const Track& target) {
  constexpr float closing_speed = 14;
  const float seconds = std::clamp(situation.range_to(target) / closing_speed, 0.5F, 1.5F) +
                        float(to_seconds(situation.now.tick() - target.seen_at));
  const Vec2 from = target.body.centre();
  const Vec2 to = from + Vec2{target.body.velocity.x * std::min(seconds, 2.5F), 0};
  const auto wall = situation.terrain().ray(from, to, situation.now.self.moment);
  return wall ? wall->point + wall->normal : to;
}

std::vector<tactics::Shooter> known_shooters(const Situation& situation, bool allies, Seat except) {
  std::vector<std::pair<float, Seat>> near;
  for (const Track& track : situation.memory.tracks()) {
    if (track.ally == allies && track.seat != except &&
        situation.age(track.seen_at) < shooter_stale_ticks) {
      near.emplace_back(situation.range_to(track), track.seat);
    }
  }
  std::ranges::sort(near);
  std::vector<tactics::Shooter> shooters;
  for (std::size_t i = 0; i < std::min(near.size(), most_shooters); ++i) {
    shooters.push_back(shooter_of(situation, *situation.memory.track(near[i].second)));
  }
  return shooters;
}

nav::NodeId Stations::best_rated(const Situation& situation, bool must_move) {
  nav::NodeId best = situation.node;
  float most = -1e9F;
  for (const tactics::RatedPoint& point : rated_) {
    const bool here =
        distance(situation.survey.position(point.node), situation.now.feet()) < stride;
    const float score = point.score + random_.uniform(0, whim) - float(must_move && here);
    if (score > most) {
      most = score;
      best = point.node;
    }
  }
  return best;
}

nav::NodeId Stations::pick(const Situation& situation, Tactic tactic) {
  const Track& target = *situation.target;
  const tactics::Shooter enemy = shooter_of(situation, target);
  if (tactic == Tactic::close_in || tactic == Tactic::head_off) {
    const nav::NodeId node = tactic == Tactic::close_in
                                 ? enemy.node
                                 : situation.graph().locate(heading_of(situation, target));
    if (situation.survey.restful(node) && worth_the_trip(situation, node)) return node;
  }
  rated_ = tactics::rate_positions(situation.survey, situation.node, enemy,
                                   known_shooters(situation, false, target.seat),
                                   wish_for(situation, tactic));
  const bool settles = tactic == Tactic::hide ||
                       (tactic == Tactic::peek && situation.character.approach == Approach::snipe);
  return best_rated(situation, !settles);
}

nav::NodeId Stations::guard(const Situation& situation, Vec2 post, float range) {
  const nav::NodeId node = situation.graph().locate(post);
  if (situation.survey.seconds(situation.node, node) > guarding.within_seconds) return node;
  Wish wish = guarding;
  wish.best_range = range;
  rated_ = tactics::rate_positions(situation.survey, situation.node, {node, post, {}}, {}, wish);
  return best_rated(situation, true);
}

}  // namespace rb::brain
