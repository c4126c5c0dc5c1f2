#include "game/movement/locomotion.h"

#include "game/movement/tuning.h"

namespace rb {
namespace {

struct Grip {
  float acceleration;
  float braking;
  float drag;
};

Grip grip_of(const Body& body) {
  if (!body.grounded()) return {tuning.air_acceleration, tuning.air_braking, tuning.air_drag};
  if (body.on_ice) return {tuning.ice_acceleration, tuning.ice_braking, tuning.ice_drag};
  return {tuning.run_acceleration, tuning.run_braking, tuning.run_drag};
}

/// The nearest ladder that the body can hold while heading up (-1), down (1) or nowhere.
const Shape* ladder_in_reach(const Body& body, int heading, const Terrain& terrain) {
  const Shape* nearest = nullptr;
  float least = 0.5F + tuning.climb_grab_reach;
  const float feet = body.position.y;
  for (const Shape& shape : terrain.shapes().near(body.centre())) {
    if (surface_of(shape) != Surface::ladder) continue;
    const bool beside = heading > 0
                            ? feet > shape.box.min.y - 2 * skin && feet < shape.box.max.y - 2 * skin
                            : feet > shape.box.min.y && feet - body_height < shape.box.max.y;
    const float offset = std::abs(shape.box.centre().x - body.position.x);
    if (beside && offset < least) {
      least = offset;
      nearest = &shape;
    }
  }
  return nearest;
}

/// The side of a wall near enough to jump from; between two, the one being pushed against.
int wall_in_reach(const Body& body, Input input, const Collider& collider) {
  const int first = input.side() != 0 ? input.side() : -1;
  for (const int side : {first, -first}) {
    const auto hit = collider.first_in_way(body.position, {side * tuning.wall_jump_reach, 0});
    if (hit && hit->contact.normal.y == 0) return side;
  }
  return 0;
}

void take_off(Body& body, float speed, std::uint8_t signal) {
  body.velocity.y = std::min(body.velocity.y, -speed);
  body.stance = Stance::airborne;
  body.coyote_ticks = 0;
  body.jump_buffer_ticks = 0;
  body.jump_rising = true;
  body.signals |= signal;
}

}  // namespace

void climb(Body& body, Input input, const Terrain& terrain) {
  const bool holding = body.stance == Stance::climbing;
  const int heading = input.vertical();
  if (!holding && (heading == 0 || body.hook.caught() || body.velocity.y < -tuning.climb_speed)) {
    return;
  }
  const Shape* ladder = ladder_in_reach(body, heading, terrain);
  if (ladder == nullptr || (heading == 0 && input.side() != 0)) {
    if (holding) {
      body.stance = Stance::airborne;
      body.velocity.y = std::max(body.velocity.y, 0.0F);
    }
    return;
  }
  body.stance = Stance::climbing;
  body.mover = -1;
  body.jump_rising = false;
  body.coasting = false;
  const Vec2 to_top = Vec2{ladder->box.centre().x, ladder->box.min.y - skin} - body.position;
  body.velocity = {
      std::clamp(to_top.x * ticks_per_second, -tuning.climb_centring_speed,
                 tuning.climb_centring_speed),
      std::max(heading * tuning.climb_speed, std::min(to_top.y, 0.0F) * ticks_per_second)};
}

void steer(Body& body, Input input, float ground_speed) {
  float& speed = body.velocity.x;
  const int side = input.side();
  if (body.grounded() || body.hook.caught()) body.wall_lock_ticks = 0;
  if (body.wall_lock_ticks > 0) {
    --body.wall_lock_ticks;
    if (side != -body.wall) return;
  }
  if (body.stance == Stance::climbing) return;
  if (body.hook.caught() && body.hook.state != HookState::in_player) {
    if (side != 0 && speed * side < tuning.swing_speed) {
      speed = approach(speed, side * tuning.swing_speed, tuning.swing_acceleration * tick_seconds);
    }
    return;
  }
  const Grip grip = grip_of(body);
  const float top_speed = body.grounded() ? ground_speed : tuning.run_speed;
  float rate = side == 0 ? grip.braking : grip.acceleration;
  if (side != 0) {
    body.coasting = false;
    if (speed * side > top_speed) rate = grip.drag;
    if (speed * side < 0) rate = std::max(grip.acceleration, grip.braking);
  } else if (!body.grounded()) {
    if (std::abs(speed) > tuning.run_speed) {
      rate = grip.drag;
    } else if (body.coasting) {
      return;
    }
  }
  speed = approach(speed, side * top_speed, rate * tick_seconds);
}

void jump(Body& body, Input input, const Collider& collider) {
  const bool held = input.holds(button::jump);
  if (held && !body.jump_held) body.jump_buffer_ticks = tuning.jump_buffer_ticks + 1;
  body.jump_held = held;
  if (body.grounded() || body.stance == Stance::climbing) {
    body.coyote_ticks = tuning.coyote_ticks + 1;
  }

  if (body.jump_buffer_ticks > 0) {
    --body.jump_buffer_ticks;
    if (body.coyote_ticks > 0) {
      take_off(body, tuning.jump_speed, signal_bit::jumped);
    } else if (const int wall = wall_in_reach(body, input, collider)) {
      take_off(body, tuning.wall_jump_speed, signal_bit::wall_jumped);
      body.velocity.x = -wall * tuning.wall_jump_push;
      body.wall = std::int8_t(wall);
      body.wall_lock_ticks = tuning.wall_lock_ticks;
    }
  }
  if (body.coyote_ticks > 0) --body.coyote_ticks;
}

void fall(Body& body, Input input) {
  float& speed = body.velocity.y;
  if (body.stance == Stance::climbing) return;
  if (body.stance == Stance::wall_sliding && speed >= tuning.wall_slide_speed) {
    speed = approach(speed, tuning.wall_slide_speed, tuning.wall_slide_braking * tick_seconds);
    return;
  }
  if (speed >= 0) body.jump_rising = false;
  const bool cut = body.jump_rising && !input.holds(button::jump);
  const float gravity = tuning.gravity + (cut ? tuning.jump_cut_gravity : 0);
  speed = std::min(speed + gravity * tick_seconds, tuning.max_fall_speed);
}

}  // namespace rb
