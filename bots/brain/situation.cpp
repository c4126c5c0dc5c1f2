#include "bots/brain/situation.h"

#include <algorithm>

#include "game/weapons/tuning.h"

namespace rb::brain {
namespace {

using lookahead::Enemy;
using lookahead::Situation;
using lookahead::Weights;

/// An enemy that has been out of sight for this long no longer shapes the bot's next second.
constexpr int target_ticks = to_ticks(2);
constexpr int camper_ticks = to_ticks(5);
constexpr int other_enemy_ticks = to_ticks(0.8);
constexpr int readying_ticks = 20;
constexpr float enemy_range = 30;
constexpr float engaging_range = 14;
constexpr float supposed_range = 18;
constexpr float neighbour_range = 5;
constexpr float neighbour_speed = 6;
/// A projectile that will not come this near, in a straight line, is not thought about.
constexpr float worrying_range = 7;
/// In instagib every hit is worth a whole life.
constexpr float instagib_stakes = 1.5F;
constexpr float instagib_hidden_share = 0.6F;
/// A bot that only dodges loses to one that steadies for its own shot.
constexpr float instagib_caution = 0.5F;
constexpr float healthy_caution = 2.4F;
constexpr float dying_caution = 12;
/// More is at stake in a fight, so a throw must cost more to be worth sparing.
constexpr float fight_throw_factor = 3;
/// For each second above the target, from where shots come easier and cover helps it less.
constexpr float high_ground = 6;
/// For each second that a sniper at long range keeps still, and against each that it is in the air.
constexpr float steady_aim = 50;
/// The same with a railgun in its hands, when it trusts to its range and cover rather than dodging.
constexpr float railgun_steady_aim = 300;
constexpr float railgun_steady_caution = 0.5F;
/// For each second that a stalker who is faced keeps still.
constexpr float frozen_stillness = 45;
/// The share of its liking for a range or a side that a bot keeps while it is on an errand.
constexpr float errand_style = 0.75F;
/// These multiply the danger from an enemy who is aiming at the bot, and from one who is not.
constexpr float attacker_threat = 1.3F;
constexpr float bystander_threat = 0.4F;
constexpr float finishing_bonus = 1.6F;
/// What a second nearer to the goal is worth in a fight, in points of health.
constexpr float skirmish_route = 12;
constexpr float pursuit_route = 25;
constexpr float errand_route = 60;
constexpr float escape_route = 70;

Enemy enemy_of(const BrainContext& context, const Track& track) {
  const float stakes = context.match_info.instagib() ? instagib_stakes : 1;
  const float age = std::min(float(context.age(track.seen_at)) / target_ticks, 1.0F);
  Enemy enemy{track.body, track.seen_at, direction(track.aim), track.weapon, track.ready_at};
  enemy.threat = stakes * (1 - age / 2) * float(track.powered ? combat_tuning.power_factor : 1);
  if (context.features.firing_lines && context.mood.tactical && track.in_sight &&
      !context.match_info.instagib()) {
    enemy.threat *= track.attacking() ? attacker_threat : bystander_threat;
  }
  enemy.worth = track.shielded ? 0 : stakes * (track.gone ? 0.4F : 1);
  if (track.damage_taken >= max_health / 2) enemy.worth *= finishing_bonus;
  return enemy;
}

void add_players(const BrainContext& context, Situation& situation) {
  const auto matters = [&](const Track& track, int ticks) {
    return !track.ally && context.age(track.seen_at) < ticks &&
           context.range_to(track) < std::max(enemy_range, spec(track.weapon).range);
  };
  FixedVector<std::pair<float, const Track*>, max_seats> others;
  for (const Track& track : context.memory.tracks()) {
    const float range = context.range_to(track);
    if (track.in_sight && range < neighbour_range &&
        length(track.body.velocity) < neighbour_speed) {
      situation.neighbours.push_back(track.body.position);
    }
    if (&track == context.target || !matters(track, other_enemy_ticks)) continue;
    // One who aims this way matters more than a nearer one who does not.
    const float facing =
        dot(direction(track.aim), normalised(context.now.eye() - track.body.centre()));
    others.push_back({range - 10 * facing + float(track.seat) / 1024, &track});
  }
  if (context.target == nullptr ||
      !matters(*context.target, context.target->camping() ? camper_ticks : target_ticks))
    return;

  situation.enemies.push_back(enemy_of(context, *context.target));
  std::ranges::sort(others, {}, [](const auto& other) { return other.first; });
  for (const auto& other : others) situation.enemies.push_back(enemy_of(context, *other.second));
}

/// Once ground hides it, a bot on an errand stops dodging and makes full speed.
bool is_under_cover(const BrainContext& context, const Situation& situation) {
  const auto lost_sight = [&](const Enemy& enemy) { return context.age(enemy.seen_at) > 0; };
  return context.features.cover && context.mood.tactical && !context.match_info.instagib() &&
         std::ranges::all_of(situation.enemies, lost_sight);
}

/// In instagib the first shot decides, and it comes before the bot has had time to see the shooter.
/// So it moves as if someone were always aiming from where it is looking.
void suppose_enemy(const BrainContext& context, Situation& situation) {
  const Observation& now = context.now;
  const Vec2 way{direction(now.self.aim).x < 0 ? -1.0F : 1.0F, 0};
  const Body body{.position = now.feet() + way * supposed_range, .stance = Stance::grounded};
  situation.enemies.push_back({.body = body,
                               .seen_at = never,
                               .facing = -way,
                               .weapon = Weapon::railgun,
                               .threat = instagib_stakes,
                               .worth = 0,
                               .supposed = true});
}

void add_projectiles(const BrainContext& context, Situation& situation) {
  const Observation& now = context.now;
  situation.projectiles_seen_at = now.vision.tick;
  for (const Projectile& shot : now.vision.projectiles) {
    const Track* owner = context.memory.track(shot.owner);
    if (owner != nullptr && owner->ally) continue;
    const Vec2 way = shot.velocity * 0.7F;
    const float along = dot(now.eye() - shot.position, way) / std::max(dot(way, way), 1.0F);
    if (distance(shot.position + way * std::clamp(along, 0.0F, 1.0F), now.eye()) < worrying_range) {
      situation.projectiles.push_back(shot);
    }
  }
}

float route_weight(const BrainContext& context, Action action, std::optional<Tactic> tactic) {
  if (action == Action::flee || context.carrying()) return escape_route;
  if (!tactic)
    return action == Action::wander || action == Action::defend ? pursuit_route : errand_route;
  const bool pursues = *tactic != Tactic::skirmish && *tactic != Tactic::peek;
  return pursues || !context.target_in_sight() ? pursuit_route : skirmish_route;
}

void weigh_fight(const BrainContext& context, Action action, std::optional<Tactic> tactic,
                 Weights& weights) {
  const FightStyle& style = context.character.fight;
  const Vitals& vitals = context.now.vitals;
  const int toughness = vitals.health + vitals.armor / 2;
  const float frailty = 1 - std::min(float(toughness) / max_health, 1.0F);
  const bool tactical = context.mood.tactical;
  weights.route = (context.carrying() ? 1 : style.haste) * route_weight(context, action, tactic);
  weights.damage_taken =
      vitals.shield_ticks > 30 ? 0 : style.caution * mix(healthy_caution, dying_caution, frailty);
  weights.damage_dealt =
      style.aggression * float(vitals.power_ticks > 0 ? combat_tuning.power_factor : 1);
  weights.self_damage = std::max(weights.self_damage, 1.0F);
  if (context.match_info.instagib()) {
    weights.hidden_share = instagib_hidden_share;
    weights.damage_taken *= instagib_caution;
  }
  weights.throw_cost *= fight_throw_factor;
  weights.whim = mix(3, 0.4F, context.skill.judgement);
  weights.cover = context.features.cover && tactical;
  weights.firing_lines = context.features.firing_lines && tactical;
  weights.dodging = context.features.dodging && tactical;

  weights.best_range = fighting_range(context);
  weights.range = style.keep_range;
  weights.height = style.height + high_ground;
  weights.behind = style.behind;
  if (!tactic) {
    // On an errand it keeps its distance and its manner, but does not stay for a fight.
    for (float* weight : {&weights.range, &weights.height, &weights.behind})
      *weight *= errand_style;
    return;
  }
  if (*tactic == Tactic::freeze) {
    weights.still = frozen_stillness;
    weights.range = weights.behind = 0;
    weights.damage_taken /= 4;
  }
  if (holds_a_line(context, *tactic)) {
    const bool armed = context.now.self.loadout.held == Weapon::railgun;
    weights.still = armed ? railgun_steady_aim : steady_aim;
    weights.air -= weights.still;
    if (armed) {
      weights.damage_taken *= railgun_steady_caution;
      weights.range = weights.height = 0;
    }
  }
  // Cover must be worth more than keeping still, or a sniper would not hop down behind it.
  if (*tactic == Tactic::hide && context.features.cover) {
    weights.hidden = pursuit_route + weights.still;
  }
  if (*tactic == Tactic::retreat) weights.best_range = enemy_range;
}

/// Whether the fight with its target matters more than getting anywhere.
bool is_engaged(const BrainContext& context, std::optional<Tactic> tactic) {
  if (context.target == nullptr) return false;
  if (context.match_info.instagib()) return context.age(context.target->seen_at) < ticks_per_second;
  if (!tactic || !context.target->in_sight) return false;
  return *tactic != Tactic::close_in || context.range_to(*context.target) < engaging_range;
}

}  // namespace

Situation situation_of(const BrainContext& context, const lookahead::Style& style, Action action,
                       std::optional<Tactic> tactic) {
  Situation situation{style.limits, style.weights};
  situation.weights.self_damage *=
      float(max_health) / float(std::max(context.now.vitals.health, 1));
  if (context.mood.tactical && context.features.dodging) add_projectiles(context, situation);
  add_players(context, situation);
  if (!tactic && !situation.enemies.empty() && is_under_cover(context, situation)) {
    situation.enemies.clear();
    situation.enemy_nearby = true;
  }
  const bool unseen = situation.enemies.empty() || !context.target_in_sight();
  if (unseen && context.match_info.instagib() && context.mood.tactical &&
      context.features.dodging) {
    suppose_enemy(context, situation);
  }
  if (situation.calm()) return situation;

  // A fight changes too quickly for a long plan to be worth its cost, unless one slip kills.
  lookahead::Limits& limits = situation.limits;
  limits.width = std::min(limits.width, 2);
  if (context.match_info.instagib()) {
    // Only the hook changes a body's course in the air, so it is given more tries, though fewer
    // while the gun needs the aim.
    const bool firing =
        context.target_in_sight() && context.now.self.loadout.cooldown_ticks < readying_ticks;
    limits.fight_throws = limits.depth + (firing ? 0 : 2);
  } else {
    limits.fight_throws = limits.depth - 1;
    limits.depth = std::min(limits.depth, 3);
  }
  weigh_fight(context, action, tactic, situation.weights);
  situation.pressed = !situation.projectiles.empty() || is_engaged(context, tactic);
  return situation;
}

}  // namespace rb::brain
