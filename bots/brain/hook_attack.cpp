#include "bots/brain/hook_attack.h"

#include <utility>

#include "bots/lookahead/forecast.h"
#include "game/movement/tuning.h"
#include "game/simulation/tick.h"

namespace rb::brain {
namespace {

constexpr int pause_ticks = to_ticks(0.3);
constexpr int shotgun_pause_ticks = to_ticks(3);
constexpr int longest_aiming_ticks = to_ticks(0.25);
/// From deciding to throw until the hook catches.
constexpr int throwing_ticks = 8;
constexpr int longest_pull_ticks = 36;
/// A player who is let go has about this long to throw its own hook at something.
constexpr int escape_ticks = 16;
constexpr float shortest_rope = 2.5F;
constexpr float nearest_shotgun_throw = 7;
constexpr float shotgun_throw_chance = 0.5F;

/// Holds the thrower back, since the rope pulls both ways.
Buttons brace(const Body& body, Vec2 victim) {
  const int away = sign(body.position.x - victim.x);
  return body.velocity.x * float(away) < 1 ? button::toward(away) : 0;
}

/// Whether a body that is let go here dies, or falls too deep for its hook, before it can react.
bool is_doomed(Body body, const BrainContext& context) {
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  Surroundings around{context.now.self.map_state};
  for (int tick = 0; tick < escape_ticks && !body.grounded(); ++tick, ++around.map_state.tick) {
    step_in_place(body, {}, context.terrain(), around);
    if (body.life_state != LifeState::alive) return true;
  }
  return grid.is(tactics::cell::over_death, body.position) && body.velocity.y > 0 &&
         !grid.is(tactics::cell::in_leap, body.position);
}

struct PullHooks : TickHooks {
  std::span<const Target> aimed_targets(Seat /*seat*/) const { return {&victim, 1}; }
  static void deal(const Damage& /*damage*/) {}

  Target victim{1};
  FixedVector<Damage, 2> pending_damage;
};

/// Simulates the bot and its catch. Returns whether the pull dooms the one and spares the other.
bool pull_kills(const BrainContext& context, const Body& victim) {
  std::array<Actor, 2> actors{
      {{.body = context.now.self.body, .alive = true}, {.body = victim, .alive = true}}};
  Body& own = actors[0].body;
  const Body& caught = actors[1].body;
  own.hook = {.tip = victim.centre(), .holder = 1, .state = HookState::in_player};
  actors[1].body.hook = {};
  FixedVector<Projectile, 1> projectiles;
  Surroundings around{context.now.self.map_state};
  PullHooks hooks;
  for (int tick = 1; tick <= longest_pull_ticks; ++tick) {
    hooks.victim.position = caught.position;
    actors[0].input.buttons = button::hook | brace(own, caught.position);
    simulate_tick(actors, projectiles, context.terrain(), around, hooks);
    if (own.life_state != LifeState::alive) return false;
    if (caught.life_state != LifeState::alive || (tick % 6 == 0 && is_doomed(caught, context))) {
      return !context.tactical_map.grid().is(tactics::cell::over_death, own.position);
    }
    if (distance(own.position, caught.position) < shortest_rope) return false;
  }
  return false;
}

bool death_between(const tactics::TravelGrid& grid, Vec2 own, Vec2 enemy) {
  for (const float share : {0.3F, 0.55F, 0.8F, 1.0F}) {
    if (grid.is(tactics::cell::over_death, mix(own, enemy, share))) return true;
  }
  return false;
}

}  // namespace

void HookAttack::consider(const BrainContext& context) {
  const Observation& now = context.now;
  const Body& body = now.self.body;
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  if (active() || now.tick() - ended_ < pause_ticks || !context.target_in_sight()) return;
  if (context.target->shielded || body.on_ice || body.mover >= 0) return;
  if (context.range_to(*context.target) > tuning.hook_reach + 6) return;
  if (!grid.is(tactics::cell::near_floor, body.position)) return;

  Surroundings around{now.self.map_state};
  lookahead::Forecast forecast(context.target->body, context.target->seen_at, context.terrain(),
                               around);
  const Body victim = forecast.at(now.tick() + throwing_ticks);
  const float range = distance(body.position, victim.position);
  if (range < shortest_rope || range > tuning.hook_reach - 0.5F) return;
  if (!context.terrain().clear_line(now.eye(), victim.centre(), now.self.map_state)) return;

  to_death_ = death_between(grid, body.position, victim.position) && pull_kills(context, victim);
  const Loadout& loadout = now.self.loadout;
  // Standing to pull is safe only while the enemy cannot fire.
  const bool harmless = context.target->ready_at - now.tick() > longest_pull_ticks;
  const bool for_shotgun =
      harmless && loadout.held == Weapon::shotgun && loadout.reload_ticks == 0 && body.grounded() &&
      range > nearest_shotgun_throw && now.tick() - began_ > shotgun_pause_ticks;
  if (!to_death_ && !for_shotgun) return;
  began_ = ended_ = now.tick();
  if (random_.chance(context.skill.judgement * (to_death_ ? 1 : shotgun_throw_chance))) {
    state_ = State::aiming;
    last_tip_.reset();
  }
}

bool HookAttack::done_pulling(const BrainContext& context) {
  const Hook& hook = context.now.self.body.hook;
  if (hook.state == HookState::flying) return false;
  if (hook.state != HookState::in_player) return true;
  const Track* track = context.memory.track(hook.holder);
  if ((track != nullptr && track->ally) || distance(hook.tip, context.now.eye()) < shortest_rope) {
    return true;
  }
  const std::optional<Vec2> before = std::exchange(last_tip_, hook.tip);
  if (!to_death_ || !before) return false;
  const Body caught{.position = position_on_grid(hook.tip + Vec2{0, body_height / 2}),
                    .velocity = (hook.tip - *before) * ticks_per_second,
                    .coasting = true};
  return is_doomed(caught, context);
}

Buttons HookAttack::work(const BrainContext& context, bool on_target) {
  const Body& body = context.now.self.body;
  const Tick tick = context.now.tick();
  const bool over = aiming() ? !context.target_in_sight() || tick - began_ > longest_aiming_ticks
                             : done_pulling(context);
  // It lets go while its own hook can still save it.
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  const Vec2 ahead = grid.slide(body.position, {body.velocity.x * 0.12F, 0});
  if (over || grid.is(tactics::cell::over_death, ahead) ||
      !grid.is(tactics::cell::near_floor, ahead)) {
    drop();
    ended_ = tick;
    return 0;
  }
  if (aiming() && on_target && body.hook.state == HookState::stowed) state_ = State::thrown;
  if (aiming()) return 0;
  return button::hook | (body.hook.caught() ? brace(body, body.hook.tip) : 0);
}

}  // namespace rb::brain
