#include "bots/brain/weapon_control.h"

#include <limits>

#include "bots/brain/dodge_lead.h"
#include "bots/brain/own_blast.h"
#include "bots/brain/weapon_choice.h"
#include "game/movement/view_range.h"

namespace rb::brain {
namespace {

/// It goes on covering the place where a target vanished for this long, and may lob at it.
constexpr int covering_ticks = to_ticks(0.8);
/// It goes on for longer with a target that had settled there.
constexpr int camper_covering_ticks = to_ticks(5);
/// It fires as it comes round a corner at where a moving target must be, if it saw it this lately.
constexpr int prefire_ticks = to_ticks(0.3);
/// An enemy who has gone out of sight is often back at once, so spare reloading waits this long.
constexpr int quiet_ticks = to_ticks(2);
constexpr int shield_hesitation_ticks = to_ticks(0.15);
constexpr int reconsider_ticks = to_ticks(0.2);
/// While the weapon cannot fire sooner than this, an old solution is good enough to track by.
constexpr int getting_ready_ticks = 5;
constexpr int tracking_ticks = 8;
/// After a throw of the hook, the aim takes this long to turn back and settle on a target.
constexpr int settling_ticks = 10;
/// A shot that must fly further than this is a guess anyway, so its solution is also kept a while.
constexpr float long_range = 12;
constexpr int long_flight_ticks = 6;
/// Share of the right lead that is given with no judgement at all.
constexpr float poorest_lead = 0.55F;
/// The range at which an enemy usually comes into sight, and so that it readies a weapon for.
constexpr float expected_range = 11;
constexpr float least_worth_firing = 0.1F;
constexpr float panic_speed = 50;
/// A target's dodges are only worth simulating from a sighting that is at most this old.
constexpr int freshest_sighting_ticks = 8;
/// How far off the wanted point, in tiles, a shot or a throw may pass.
constexpr float shot_tolerance = 0.8F;
constexpr float railgun_tolerance = 0.6F;
constexpr float hook_tolerance = 1.7F;
/// The hook flies straight, and nearly as fast as this weapon's shot.
constexpr Weapon like_the_hook = Weapon::railgun;

bool ready_within(const Loadout& loadout, int ticks) {
  return loadout.cooldown_ticks <= ticks && loadout.reload_ticks <= ticks;
}

/// Whether it has a target that it has seen lately enough to aim at.
bool covers_target(const BrainContext& context) {
  const Track* target = context.target;
  return target != nullptr && context.age(target->seen_at) <=
                                  (target->camping() ? camper_covering_ticks : covering_ticks);
}

/// Tenths of a degree within which the bot believes that it is on target.
int tolerance(Weapon weapon, bool for_hook, float range, const Skill& skill) {
  constexpr float tenths_per_radian = 573;
  const WeaponSpec& gun = spec(weapon);
  const float size = for_hook                    ? hook_tolerance
                     : weapon == Weapon::railgun ? railgun_tolerance
                                                 : shot_tolerance + gun.explosion_radius / 2;
  return int(tenths_per_radian * size / std::max(range, 1.0F) + 4 * skill.aim_error) +
         gun.spread_tenths / 4;
}

bool team_mate_in_line(const BrainContext& context, Aim aim, float range) {
  const Vec2 way = direction(aim);
  return std::ranges::any_of(context.memory.tracks(), [&](const Track& track) {
    const Vec2 offset = track.body.centre() - context.now.eye();
    const float along = dot(offset, way);
    return track.ally && track.in_sight && along > 1 && along < range &&
           std::abs(cross(way, offset)) < body_height / 2;
  });
}

/// Whether the target is probably at a point that the bot has not yet had time to see.
bool may_prefire(const BrainContext& context, Vec2 point) {
  const Track& target = *context.target;
  const Observation& now = context.now;
  if (!context.features.cover || !context.mood.tactical) return false;
  if (distance(now.eye(), point) > view_size.x / 2) return false;
  return (target.camping() || context.age(target.seen_at) <= prefire_ticks) &&
         !context.terrain().clear_line(now.vision.eye, point, now.self.map_state);
}

/// Whether a rocket at the cover in front of a camper would reach it.
bool explodes_near(const BrainContext& context, Weapon weapon, Vec2 point) {
  if (spec(weapon).explosion_radius == 0 || !context.target->camping()) return false;
  const MapState& map_state = context.now.self.map_state;
  const std::optional<RayHit> cover = context.terrain().ray(context.now.eye(), point, map_state);
  return cover && explosion_hit(weapon, cover->point + cover->normal * 0.1F,
                                context.target->body.position, false, context.terrain(), map_state);
}

bool worth_firing(const BrainContext& context, Aim aim, float range) {
  const Weapon weapon = context.now.self.loadout.held;
  const WeaponSpec& gun = spec(weapon);
  // Nobody times the end of a shield to the tick.
  const bool shielded = context.target->shielded ||
                        context.age(context.target->shielded_at) < shield_hesitation_ticks;
  if (!context.features.shooting || shielded) return false;
  if (gun.instant() && range > gun.range) return false;
  if (weapon != Weapon::railgun && range > context.character.fight.fire_within) return false;
  if (range < gun.explosion_radius || weapon_worth(weapon, range) < least_worth_firing)
    return false;
  return !team_mate_in_line(context, aim, range) && !endangers_self(context, aim);
}

}  // namespace

int gun_idle_ticks(const BrainContext& context) {
  if (!covers_target(context)) return std::numeric_limits<int>::max();
  const Loadout& loadout = context.now.self.loadout;
  return std::max(std::max(loadout.cooldown_ticks, loadout.reload_ticks) - settling_ticks, 0);
}

void WeaponControl::solve(const BrainContext& context, Weapon weapon, bool for_hook) {
  const Observation& now = context.now;
  const Track& target = *context.target;
  const bool ready = for_hook || ready_within(now.self.loadout, getting_ready_ticks);
  const bool lobbed = spec(weapon).gravity > 0;
  if (solution_ && solution_->seat == target.seat && solution_->weapon == weapon) {
    const bool long_flight = !spec(weapon).instant() && context.range_to(target) > long_range;
    const int good_for = !ready || lobbed ? tracking_ticks : long_flight ? long_flight_ticks : 0;
    if (!now.vision_updated || now.tick() - solution_->tick < good_for) return;
  }
  const float lead = mix(poorest_lead, 1, context.skill.judgement);
  const Terrain& terrain = context.terrain();
  Solution next{intercept(target, weapon, now.eye(), lead, terrain, now.self.map_state), now.tick(),
                target.seat, weapon};
  // A blast forgives a poor guess, so rockets and grenades are spared the cost.
  const bool reads_dodges =
      for_hook || (spec(weapon).explosion_radius == 0 && context.mood.tactical);
  if (reads_dodges && ready && !is_walker(target.seat) &&
      context.age(target.seen_at) <= freshest_sighting_ticks) {
    const float range = distance(now.eye(), next.intercept.point);
    const int flight_ticks = for_hook ? hook_flight_ticks(range) : shot_flight_ticks(weapon, range);
    next.intercept = lead_dodges(target, context.memory.habits(target.seat), now.eye(),
                                 flight_ticks, terrain, now.self.map_state, context.features.cover);
  }
  const Vec2 point = next.intercept.point;
  if (!lobbed) {
    next.feasible = terrain.clear_line(now.eye(), point, now.self.map_state)
                        ? target.in_sight || may_prefire(context, point)
                        : explodes_near(context, weapon, point);
  } else if (!ready) {
    next.lift = solution_ ? solution_->lift : 0;
  } else if (const auto aim = lob(weapon, now.eye(), point, terrain, now.self.map_state)) {
    next.lift = turn_between(aim_along(point - now.eye()), *aim);
    next.feasible = true;
  }
  solution_ = next;
}

Buttons WeaponControl::tend_weapons(const BrainContext& context, const WeaponOrders& orders) {
  const Loadout& loadout = context.now.self.loadout;
  const bool quiet =
      context.target == nullptr || context.age(context.target->seen_at) > quiet_ticks;
  const bool just_emptied = loadout.reload_ticks == spec(loadout.held).reload_ticks;
  if (context.now.tick() >= reconsider_at_ || just_emptied) {
    reconsider_at_ = context.now.tick() + reconsider_ticks;
    float range = context.target != nullptr ? context.range_to(*context.target) : expected_range;
    const bool snipes = context.character.approach == Approach::snipe;
    if (!context.target_in_sight() && !snipes) range = std::min(range, expected_range);
    const bool will_do =
        loadout.held != Weapon::blaster && weapon_worth(loadout.held, range) > 0.3F;
    wanted_ = will_do && !context.mood.tactical ? loadout.held
                                                : choose_weapon(loadout, range, context.character);
    if (quiet && context.mood.tactical) wanted_ = weapon_to_reload(loadout).value_or(wanted_);
    const bool flushing = context.mood.tactical && context.target != nullptr &&
                          !context.target->in_sight && context.target->camping();
    if (flushing && usable(loadout, Weapon::grenade) &&
        weapon_worth(Weapon::grenade, range) > 0.3F) {
      wanted_ = Weapon::grenade;
    }
  }
  if (wanted_ != loadout.held && usable(loadout, wanted_)) return select_button(wanted_);
  return (orders.reload || quiet) && can_reload(loadout) ? button::reload : 0;
}

WeaponOutput WeaponControl::work(const BrainContext& context, const WeaponOrders& orders) {
  const Observation& now = context.now;
  const Track* target = context.target;
  const Weapon weapon = orders.hook_target ? like_the_hook : now.self.loadout.held;
  if (covers_target(context)) {
    solve(context, weapon, orders.hook_target);
  } else {
    solution_.reset();
  }

  // A target that has run out of sight is watched for at the corner, not through the wall.
  const bool tracking =
      solution_ && (solution_->feasible || target->in_sight || target->camping() ||
                    context.age(target->seen_at) <= prefire_ticks);
  Vec2 offset = orders.look_at - now.eye();
  if (tracking) {
    const auto ticks = float(now.tick() - solution_->tick);
    offset = solution_->intercept.point + solution_->intercept.drift * ticks - now.eye() -
             now.self.body.velocity * tick_seconds;
    const float speed = distance(target->body.velocity, now.self.body.velocity);
    aim_model_.waver(context.skill, length(offset), orders.panicking ? panic_speed : speed);
  }
  const Aim straight = aim_along(offset);
  const Aim wanted = tracking ? aim_model_.misjudged(turned(straight, solution_->lift)) : straight;

  WeaponOutput result;
  if (orders.claimed) aim_model_.rest();
  result.input.aim =
      orders.claimed ? *orders.claimed : aim_model_.turn(now.self.aim, wanted, context.skill);
  result.input.buttons = tend_weapons(context, orders);
  if (!solution_ || !solution_->feasible) return result;

  const float range = length(offset);
  result.on_target = std::abs(turn_between(result.input.aim, wanted)) <=
                     tolerance(weapon, orders.hook_target, range, context.skill);
  if (result.on_target && !orders.hook_target && result.input.buttons == 0 &&
      ready_within(now.self.loadout, 1) && worth_firing(context, result.input.aim, range)) {
    result.input.buttons = button::fire;
  }
  return result;
}

}  // namespace rb::brain
