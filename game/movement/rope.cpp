#include "game/movement/rope.h"

#include "game/movement/ride.h"
#include "game/movement/tuning.h"

namespace rb {
namespace {

constexpr float flight_per_tick = tuning.hook_speed / ticks_per_second;

void catch_on(Body& body, HookState state, int holder) {
  body.hook.state = state;
  body.hook.holder = std::int16_t(holder);
  body.hook.age = 0;
  body.signals |= signal_bit::hook_caught;
}

void fly(Body& body, const Terrain& terrain, const Surroundings& around) {
  Hook& hook = body.hook;
  const float left = tuning.hook_reach - float(hook.age) * flight_per_tick;
  const Vec2 from = hook.tip;
  const Vec2 motion = direction(hook.aim) * std::min(left, flight_per_tick);
  const std::optional<RayHit> ground = terrain.ray(from, from + motion, around.map_state);
  ++hook.age;

  float nearest = ground ? ground->fraction : 1;
  const Target* caught = nullptr;
  for (const Target& target : around.targets) {
    const auto contact =
        cast_ray(from, motion, {body_box(target.position).grown(tuning.hook_catch_margin)});
    // One who stands behind the thrower, overlapping it, is not what was aimed at.
    const bool ahead = dot(target.position - body.position, motion) > 0;
    if (contact && ahead && contact->fraction < nearest) {
      nearest = contact->fraction;
      caught = &target;
    }
  }

  hook.tip = from + motion * nearest;
  if (caught != nullptr) {
    catch_on(body, HookState::in_player, caught->seat);
  } else if (!ground) {
    if (left <= flight_per_tick) hook.state = HookState::spent;
  } else if (!takes_hook(ground->surface)) {
    hook.state = HookState::spent;
    body.signals |= signal_bit::hook_glanced;
  } else if (ground->surface == Surface::mover) {
    catch_on(body, HookState::in_mover, ground->index);
  } else {
    catch_on(body, HookState::in_ground, -1);
  }
}

void follow_holder(Hook& hook, const Terrain& terrain, const Surroundings& around) {
  if (hook.state == HookState::in_mover) {
    hook.tip += mover_shift(terrain.map().movers[hook.holder], around.map_state.tick);
  } else if (hook.state == HookState::in_player) {
    const auto held = std::ranges::find(around.targets, hook.holder, &Target::seat);
    if (held == around.targets.end() || ++hook.age > tuning.hook_player_ticks ||
        teleporter_between(terrain.map(), hook.tip + Vec2{0, body_height / 2}, held->position)) {
      hook.state = HookState::spent;
    } else {
      hook.tip = body_box(held->position).centre();
    }
  }
}

void pull(Body& body, Input input) {
  const Vec2 rope = body.hook.tip - body.centre();
  const float span = length(rope);
  const float slack = span - tuning.rope_shortest;
  const bool on_player = body.hook.state == HookState::in_player;
  if (slack < 0.5F && !on_player) body.velocity *= 1 - tuning.rope_settling * tick_seconds;
  if (slack <= 0) return;

  const Vec2 inward = rope / span;
  // Down holds the rope's length, for a plain pendulum.
  const float speed =
      input.holds(button::down) ? 0 : std::min(tuning.reel_speed, slack * tuning.rope_easing);
  if (on_player) {
    body.velocity =
        reeled(body.velocity, inward, speed, tuning.reel_acceleration * tuning.hook_player_share);
    return;
  }
  body.velocity -= inward * (std::min(dot(body.velocity, inward), 0.0F) * tuning.rope_stiffness);
  body.velocity = reeled(body.velocity, inward, speed, tuning.reel_acceleration);
  body.jump_rising = false;
  body.coasting = true;
}

}  // namespace

Vec2 reeled(Vec2 velocity, Vec2 inward, float speed, float acceleration) {
  const float lacking = speed - dot(velocity, inward);
  return velocity + inward * std::clamp(lacking, 0.0F, acceleration * tick_seconds);
}

void swing(Body& body, Input input, const Terrain& terrain, const Surroundings& around) {
  Hook& hook = body.hook;
  if (!input.holds(button::hook)) {
    hook = {};
    return;
  }
  if (hook.state == HookState::stowed) {
    hook = {.tip = body.centre(), .aim = input.aim, .state = HookState::flying};
    body.signals |= signal_bit::hook_fired;
  }
  if (hook.state == HookState::flying) fly(body, terrain, around);
  follow_holder(hook, terrain, around);
  if (!hook.caught()) return;
  if (body.stance == Stance::climbing) body.stance = Stance::airborne;
  pull(body, input);
}

}  // namespace rb
