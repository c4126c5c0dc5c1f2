#include "bots/brain/hook_attack.h"

#include <utility>

#include "bots/brain/ballistics.h"
#include "bots/lookahead/forecast.h"
#include "game/movement/tuning.h"

namespace rb::brain {
namespace {

constexpr int longest_aiming_ticks = 30;
constexpr float nearest_throw = 2.2F;
/// Between the middles of the two bodies. The hook only has to reach the near side of one.
constexpr float furthest_throw = tuning.hook_reach + 0.5F;
/// An enemy who is further off than this will not come within reach during a throw.
constexpr float furthest_sighting = tuning.hook_reach + 3;
/// The least chances of a kill for which a throw is made, and for which a pull goes on. A
/// character's caution multiplies the first. With less, bots spend their fights on hopeless throws.
constexpr float worth_throwing = 0.28F;
constexpr float worth_pulling = 0.01F;
/// Simulating a pull is dear, so with this many enemies in sight a throw is imagined only this
/// often.
constexpr int crowded_enemies = 3;
constexpr int crowded_imagining_ticks = 6;
constexpr int replan_ticks = 3;
/// A pull with more than this left to run is only planned again every other time.
constexpr int long_pull_ticks = 12;
/// It lets go of one who has been dragged this near for nothing, or for the shotgun.
constexpr float shortest_rope = 1.2F;
constexpr float shortest_shotgun_rope = 2.5F;
/// The bot must be able to land after drifting for this much longer: when it plans a throw, while
/// it aims, and while its hook flies.
constexpr int throw_margin_ticks = 6;
constexpr int aiming_margin_ticks = 3;
constexpr int flight_margin_ticks = 2;

constexpr int shotgun_pause_ticks = to_ticks(3);
constexpr int shotgun_pull_ticks = 36;
constexpr float nearest_shotgun_throw = 7;
constexpr float shotgun_throw_chance = 0.5F;

Vec2 caught_feet(const Hook& hook) { return hook.tip + Vec2{0, body_height / 2}; }

/// Holds the thrower back, since the rope pulls both ways.
Buttons brace(const Body& body) {
  const int away = sign(body.position.x - body.hook.tip.x);
  return body.velocity.x * float(away) < 1 ? button::toward(away) : 0;
}

/// Whether lava or the pit lies under the line between the two, or a little past either end. It
/// may be far below, since a pull can go on while both fall.
bool death_between(const tactics::TravelGrid& grid, Vec2 own, Vec2 enemy) {
  constexpr std::array shares{-0.4F, 0.0F, 0.3F, 0.55F, 0.8F, 1.0F, 1.3F};
  return std::ranges::any_of(shares, [&](float share) {
    return grid.is(tactics::cell::over_death, mix(own, enemy, share));
  });
}

/// The bot's body after it has held these buttons. Whoever is on its hook stays where it is.
Body after_holding(const BrainContext& context, Buttons held, int ticks) {
  const nav::SelfState& self = context.now.self;
  Body body = self.body;
  const Target caught{body.hook.holder, caught_feet(body.hook)};
  Surroundings around{self.map_state};
  if (body.hook.state == HookState::in_player) around.targets = {&caught, 1};
  for (int tick = 0; tick < ticks; ++tick, ++around.map_state.tick) {
    step_in_place(body, {held, self.aim}, context.terrain(), around);
  }
  return body;
}

bool safe_to_hold(const BrainContext& context, Buttons held, int ticks) {
  return can_land(context, after_holding(context, held, ticks), context.now.tick() + ticks);
}

/// What to hold while no pull kills yet: toward the side of the victim that has more lava or pit,
/// or else down, which keeps the rope from reeling the bot in.
Buttons drag_toward_death(const BrainContext& context, Vec2 victim) {
  constexpr std::array distances{1.0F, 3.0F, 5.0F, 8.0F};
  const auto death_toward = [&](float side) {
    return std::ranges::count_if(distances, [&](float tiles) {
      return context.tactical_map.grid().is(tactics::cell::near_death,
                                            victim + Vec2{side * tiles, 0});
    });
  };
  const auto left = death_toward(-1);
  const auto right = death_toward(1);
  const Buttons way = right > left ? button::right : button::left;
  return left + right > 0 && safe_to_hold(context, button::hook | way, 2 * replan_ticks)
             ? way
             : button::down;
}

/// Whether a hook that was meant for the ground has caught an enemy near lava or the pit, while the
/// bot can do without it.
bool is_lucky_catch(const BrainContext& context) {
  const Hook& hook = context.now.self.body.hook;
  if (hook.state != HookState::in_player) return false;
  const Track* caught = context.memory.track(hook.holder);
  return caught != nullptr && !caught->ally &&
         death_between(context.tactical_map.grid(), context.now.feet(), caught_feet(hook)) &&
         safe_to_hold(context, button::hook, replan_ticks);
}

/// Whether a throw at this enemy is safe to make, and likely enough to kill if it catches.
bool is_worth_a_throw(const BrainContext& context, const Track& enemy) {
  const Observation& now = context.now;
  Surroundings around{now.self.map_state};
  lookahead::Forecast forecast(enemy.body, enemy.seen_at, context.terrain(), around);
  const Vec2 offset = forecast.at(now.tick()).centre() - now.eye();
  const int turn = std::abs(turn_between(now.self.aim, aim_along(offset)));
  const int ticks = turn / context.skill.turn_rate + hook_flight_ticks(length(offset));
  const Body victim = forecast.at(now.tick() + ticks);

  const Body own = after_holding(context, 0, ticks);
  const float range = distance(own.position, victim.position);
  if (range < nearest_throw || range > furthest_throw) return false;
  if (!context.terrain().clear_line(own.centre(), victim.centre(), now.self.map_state))
    return false;
  const float least_chance = worth_throwing * context.character.fight.caution;
  return plan_pull(context, own, victim, now.tick() + ticks, least_chance) &&
         safe_to_hold(context, 0, ticks + throw_margin_ticks);
}

/// The nearest enemy who is heading over death, if the bot is free to throw at one.
const Track* likeliest_victim(const BrainContext& context) {
  // One who does not swing freely only throws from the ground, and seldom thinks of it.
  if (!context.swings() && !(context.now.self.body.grounded() && context.mood.tactical)) {
    return nullptr;
  }
  // One who is falling hard enough to be hurt needs the hook for itself.
  if (fall_damage(std::max(context.now.self.body.velocity.y, 0.0F)) > 0) return nullptr;
  const Track* nearest = nullptr;
  float least = furthest_sighting;
  for (const Track& enemy : context.memory.tracks()) {
    if (enemy.ally || !enemy.in_sight || enemy.shielded) continue;
    const auto unseen_seconds = float(to_seconds(context.now.tick() - enemy.seen_at));
    const Vec2 feet = enemy.body.position + enemy.body.velocity * unseen_seconds;
    const float range = distance(context.now.feet(), feet);
    if (range >= least || !death_between(context.tactical_map.grid(), context.now.feet(), feet))
      continue;
    least = range;
    nearest = &enemy;
  }
  return nearest;
}

bool suits_shotgun(const BrainContext& context) {
  const Body& body = context.now.self.body;
  const Loadout& loadout = context.now.self.loadout;
  if (!context.target_in_sight() || context.target->shielded) return false;
  if (!body.grounded() || body.on_ice || body.mover >= 0) return false;
  // Standing to pull is safe only while the enemy cannot fire.
  const bool harmless = context.target->ready_at - context.now.tick() > shotgun_pull_ticks;
  const float range = context.range_to(*context.target);
  return harmless && loadout.held == Weapon::shotgun && loadout.reload_ticks == 0 &&
         range > nearest_shotgun_throw && range < furthest_throw;
}

}  // namespace

void HookAttack::begin(Tick tick, Seat victim, bool to_death) {
  state_ = State::aiming;
  victim_ = victim;
  to_death_ = to_death;
  began_ = tick;
  planned_at_ = never;
  last_tip_.reset();
}

void HookAttack::consider(const BrainContext& context) {
  if (active()) return;
  const Tick tick = context.now.tick();
  if (is_lucky_catch(context)) {
    begin(tick, context.now.self.body.hook.holder, true);
    state_ = State::thrown;
    return;
  }
  if (!context.now.vision_updated) return;
  const auto enemies = std::ranges::count_if(
      context.memory.tracks(), [](const Track& track) { return !track.ally && track.in_sight; });
  const bool due = enemies < crowded_enemies || tick - imagined_at_ >= crowded_imagining_ticks;
  const Track* victim = due ? likeliest_victim(context) : nullptr;
  if (victim != nullptr) {
    imagined_at_ = tick;
    if (is_worth_a_throw(context, *victim)) return begin(tick, victim->seat, true);
  }
  if (tick - shotgun_throw_at_ <= shotgun_pause_ticks || !suits_shotgun(context)) return;
  shotgun_throw_at_ = tick;
  if (random_.chance(context.skill.judgement * shotgun_throw_chance)) {
    begin(tick, context.target->seat, false);
  }
}

std::optional<Buttons> HookAttack::pull(const BrainContext& context) {
  const Body& body = context.now.self.body;
  const Tick tick = context.now.tick();
  const Track* track = context.memory.track(body.hook.holder);
  if (track != nullptr && track->ally) return {};
  const bool far =
      distance(body.hook.tip, body.centre()) > (to_death_ ? shortest_rope : shortest_shotgun_rope);
  if (!to_death_) {
    if (!far || !safe_to_hold(context, button::hook | brace(body), replan_ticks)) return {};
    return brace(body);
  }
  const std::optional<Vec2> before = std::exchange(last_tip_, body.hook.tip);
  if (!before) return 0;
  const Tick age = tick - planned_at_;
  if (age < std::min(pull_.ticks, replan_ticks)) return pull_.held;
  const bool can_wait = pull_.ticks > long_pull_ticks || pull_.chance == 0;
  if (can_wait && age < Tick{2} * replan_ticks &&
      (age > replan_ticks || safe_to_hold(context, button::hook | pull_.held, replan_ticks))) {
    return pull_.held;
  }

  const Body caught{.position = position_on_grid(caught_feet(body.hook)),
                    .velocity = (body.hook.tip - *before) * ticks_per_second,
                    .coasting = true};
  const std::optional<Pull> killing = plan_pull(context, body, caught, tick, worth_pulling);
  pull_ = killing ? *killing
                  : Pull{drag_toward_death(context, caught.position), far ? replan_ticks : 0};
  planned_at_ = tick;
  if (pull_.ticks == 0 || !safe_to_hold(context, button::hook | pull_.held, replan_ticks))
    return {};
  return pull_.held;
}

Buttons HookAttack::work(const BrainContext& context, bool on_target) {
  const HookState hook = context.now.self.body.hook.state;
  if (aiming() && on_target && hook == HookState::stowed &&
      safe_to_hold(context, button::hook, flight_margin_ticks)) {
    state_ = State::thrown;
    return button::hook;
  }
  if (aiming()) {
    const bool late = context.now.tick() - began_ > longest_aiming_ticks;
    if (context.target_in_sight() && !late && safe_to_hold(context, 0, aiming_margin_ticks))
      return 0;
  } else if (hook == HookState::flying) {
    // A hook that misses may catch the ground beside the lava, and drag the bot down.
    if (safe_to_hold(context, button::hook, flight_margin_ticks)) return button::hook;
  } else if (hook == HookState::in_player) {
    if (const std::optional<Buttons> held = pull(context)) return button::hook | *held;
  }
  drop();
  return 0;
}

}  // namespace rb::brain
