#include "bots/brain/position_picker.h"

#include "bots/brain/assessment.h"
#include "bots/brain/weapon_choice.h"

namespace rb::brain {
namespace {

using tactics::PositionWeights;

constexpr PositionWeights skirmishing{
    .sight = 1.2F, .range = 1, .travel = 0.45F, .exposure = 0.25F, .cover = 0.15F, .flank = 0.1F};
constexpr PositionWeights flanking{.sight = 0.6F,
                                   .range = 0.7F,
                                   .travel = 0.2F,
                                   .exposure = 0.15F,
                                   .flank = 1.6F,
                                   .within_seconds = 3.5F};
constexpr PositionWeights peeking{.sight = 1.4F,
                                  .range = 0.7F,
                                  .travel = 0.5F,
                                  .exposure = 0.4F,
                                  .cover = 1.1F,
                                  .within_seconds = 2.5F};
constexpr PositionWeights hiding{
    .sight = -1.6F, .travel = 1, .exposure = 0.3F, .cover = 0.35F, .escape = 0.3F};
constexpr PositionWeights retreating{
    .sight = -0.4F, .travel = 0.15F, .exposure = 0.2F, .escape = 1.5F, .within_seconds = 2.5F};
constexpr PositionWeights guarding{.sight = 1, .range = 1, .travel = 0.1F, .exposure = 0.3F};

/// Up to this much is added to each point's score, so that no two fights go alike.
constexpr float whim = 0.25F;
/// A bot that keeps moving counts points nearer than this as where it already is.
constexpr float stride = 2.5F;
constexpr float brawling_range = 4;
/// From here even a poor aim soon hits one who stands still.
constexpr float finishing_range = 9;
/// Beyond this range a sniper keeps its feet on the ground, and within it a sniper backs away.
constexpr float sniping_range = 12;
/// Multiplies what the time to get to a point costs a sniper, who would rather keep a fair place
/// than cross the open to a better one.
constexpr float sniper_travel_factor = 3;
constexpr float wary_extra_range = 8;
/// The cosine of the cone in which a stalker feels watched.
constexpr float watched_cone = 0.3F;
/// From further off than this, a stalker who is faced keeps still rather than backing off.
constexpr float freezing_range = 18;
constexpr int longest_freeze_ticks = to_ticks(2);
/// An enemy who cannot fire for this long is rushed.
constexpr int worth_rushing_ticks = 40;
constexpr int worth_ducking_ticks = 30;
constexpr std::size_t most_shooters = 3;
constexpr int shooter_stale_ticks = to_ticks(2.5);

tactics::Shooter shooter_of(const BrainContext& context, const Track& track) {
  return {context.graph().locate(track.body.position), track.body.position, direction(track.aim)};
}

bool is_wary(const BrainContext& context) {
  return float(context.now.vitals.health) < context.character.wary_health;
}

PositionWeights weights_for(const BrainContext& context, Tactic tactic) {
  PositionWeights weights = tactic == Tactic::flank     ? flanking
                            : tactic == Tactic::peek    ? peeking
                            : tactic == Tactic::hide    ? hiding
                            : tactic == Tactic::retreat ? retreating
                                                        : skirmishing;
  weights.best_range = fighting_range(context);
  if (tactic == Tactic::peek && context.character.approach == Approach::snipe) {
    weights.travel *= sniper_travel_factor;
  }
  if (!context.features.cover) {
    weights.cover = weights.exposure = 0;
    weights.sight = std::max(weights.sight, 0.0F);
  }
  return weights;
}

}  // namespace

float fighting_range(const BrainContext& context) {
  const Character& character = context.character;
  const Weapon favourite = favourite_weapon(context.now.self.loadout, character);
  float range = best_range(favourite);
  if (context.target != nullptr && context.target->sitting_target()) {
    return std::min(range, finishing_range);
  }
  if (character.approach == Approach::chase || character.approach == Approach::stalk) {
    range = std::min(range, 5.0F);
  }
  if (character.fight.range > 0) range = character.fight.range;
  if (is_wary(context)) range += wary_extra_range;
  return std::max({range, 1.7F * character.panic_range, spec(favourite).explosion_radius + 1});
}

bool holds_a_line(const BrainContext& context, Tactic tactic) {
  return context.character.approach == Approach::snipe && !context.match_info.instagib() &&
         (tactic == Tactic::peek || tactic == Tactic::hide) && context.target != nullptr &&
         context.range_to(*context.target) > sniping_range;
}

Tactic attack_tactic(const BrainContext& context) {
  const Track& target = *context.target;
  if (!context.features.deciding) return Tactic::close_in;
  if (target.sitting_target()) {
    // One who is hardly hurt and out of sight may be lying in wait.
    const bool lurks = !target.in_sight && target.damage_taken < max_health / 2;
    return lurks && context.mood.tactical ? Tactic::flank : Tactic::close_in;
  }
  const Loadout& loadout = context.now.self.loadout;
  const float range = context.range_to(target);
  const Approach approach = context.character.approach;
  if (approach == Approach::stalk) {
    const Vec2 to_me = normalised(context.now.feet() - target.body.position);
    if (dot(direction(target.aim), to_me) > watched_cone && target.in_sight) {
      // Keeping still is no use once it is being shot at, or against one who stands and stares.
      if (context.age(context.memory.hurt_at()) < longest_freeze_ticks ||
          target.seen_at - target.camping_since > longest_freeze_ticks) {
        return Tactic::flank;
      }
      if (range > freezing_range) return Tactic::freeze;
      if (range > brawling_range) return Tactic::retreat;
    }
  }
  const bool minds_cover = context.features.cover && approach != Approach::chase &&
                           (context.mood.tactical || approach == Approach::snipe);
  const int idle_ticks = std::max(loadout.cooldown_ticks, loadout.reload_ticks);
  if (minds_cover && idle_ticks > worth_ducking_ticks &&
      (approach == Approach::snipe || loadout.held == Weapon::railgun ||
       loadout.reload_ticks > 0)) {
    return Tactic::hide;
  }
  if (approach == Approach::snipe && target.in_sight &&
      range < std::min(fighting_range(context) / 2, sniping_range)) {
    return Tactic::retreat;
  }
  if (approach == Approach::snipe || is_wary(context)) return Tactic::peek;
  if (context.mood.tactical && range > brawling_range && approach != Approach::flank) {
    const bool harmless = target.ready_at - context.now.tick() > worth_rushing_ticks;
    if (harmless || target.damage_taken >= max_health * 2 / 3) return Tactic::close_in;
    // A camper is watching the way that the bot last came.
    if (target.camping() && !target.in_sight) return Tactic::flank;
  }
  if (approach == Approach::flank) return Tactic::flank;
  if (approach == Approach::skirmish) return target.in_sight ? Tactic::skirmish : Tactic::peek;
  if (range < brawling_range && target.in_sight) return Tactic::skirmish;
  if (approach != Approach::intercept) return Tactic::close_in;
  const bool moving = std::abs(target.body.velocity.x) > 4;
  return moving ? Tactic::head_off : target.in_sight ? Tactic::skirmish : Tactic::close_in;
}

Vec2 heading_of(const BrainContext& context, const Track& target) {
  constexpr float closing_speed = 14;
  const float seconds = std::clamp(context.range_to(target) / closing_speed, 0.5F, 1.5F) +
                        float(to_seconds(context.now.tick() - target.seen_at));
  const Vec2 from = target.body.centre();
  const Vec2 to = from + Vec2{target.body.velocity.x * std::min(seconds, 2.5F), 0};
  const auto wall = context.terrain().ray(from, to, context.now.self.map_state);
  return wall ? wall->point + wall->normal : to;
}

std::vector<tactics::Shooter> known_shooters(const BrainContext& context, bool allies,
                                             Seat except) {
  std::vector<std::pair<float, Seat>> near;
  for (const Track& track : context.memory.tracks()) {
    if (track.ally == allies && track.seat != except &&
        context.age(track.seen_at) < shooter_stale_ticks) {
      near.emplace_back(context.range_to(track), track.seat);
    }
  }
  std::ranges::sort(near);
  std::vector<tactics::Shooter> shooters;
  for (std::size_t i = 0; i < std::min(near.size(), most_shooters); ++i) {
    shooters.push_back(shooter_of(context, *context.memory.track(near[i].second)));
  }
  return shooters;
}

nav::NodeId PositionPicker::best_rated(const BrainContext& context, bool must_move) {
  nav::NodeId best = context.node;
  float most = -1e9F;
  for (const tactics::RatedNode& point : rated_) {
    const bool here =
        distance(context.tactical_map.position(point.node), context.now.feet()) < stride;
    const float score = point.score + random_.uniform(0, whim) - float(must_move && here);
    if (score > most) {
      most = score;
      best = point.node;
    }
  }
  return best;
}

nav::NodeId PositionPicker::pick(const BrainContext& context, Tactic tactic) {
  const Track& target = *context.target;
  const tactics::Shooter enemy = shooter_of(context, target);
  if (tactic == Tactic::freeze && context.tactical_map.restful(context.node)) return context.node;
  if (tactic == Tactic::close_in || tactic == Tactic::head_off) {
    const nav::NodeId node = tactic == Tactic::close_in
                                 ? enemy.node
                                 : context.graph().locate(heading_of(context, target));
    if (context.tactical_map.restful(node) && worth_the_trip(context, node)) return node;
  }
  rated_ = tactics::rate_positions(context.tactical_map, context.node, enemy,
                                   known_shooters(context, false, target.seat),
                                   weights_for(context, tactic));
  const bool settles = tactic == Tactic::hide || tactic == Tactic::freeze ||
                       (tactic == Tactic::peek && context.character.approach == Approach::snipe);
  return best_rated(context, !settles);
}

nav::NodeId PositionPicker::guard(const BrainContext& context, Vec2 post, float range) {
  const nav::NodeId node = context.graph().locate(post);
  if (context.tactical_map.seconds(context.node, node) > guarding.within_seconds) return node;
  PositionWeights weights = guarding;
  weights.best_range = range;
  rated_ =
      tactics::rate_positions(context.tactical_map, context.node, {node, post, {}}, {}, weights);
  return best_rated(context, true);
}

}  // namespace rb::brain
