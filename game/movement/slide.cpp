#include "game/movement/slide.h"

#include "game/movement/tuning.h"

namespace rb {
namespace {

/// Floor, wall and ceiling, and one more for a nudge.
constexpr int most_contacts = 4;

/// Shifts the body aside by `shift`, if that is free and then lets it move on.
bool nudge(Body& body, Vec2 shift, Vec2 onward, const Collider& collider) {
  if (std::abs(shift.x) + std::abs(shift.y) > tuning.corner_nudge) return false;
  if (collider.first_in_way(body.position, shift)) return false;
  if (collider.first_in_way(body.position + shift, onward * (4 * skin))) return false;
  body.position += shift;
  return true;
}

bool step_over_ledge(Body& body, const Obstruction& wall, const Collider& collider) {
  const Shape& shape = wall.shape;
  const bool at_foot_of_slope = shape.cut_y < 0 && float(shape.cut_x) == wall.contact.normal.x;
  const float top = at_foot_of_slope ? shape.box.max.y - 4 * skin : shape.box.min.y;
  return nudge(body, {0, top - skin - body.position.y}, -wall.contact.normal, collider);
}

bool slip_past_ceiling(Body& body, const Obstruction& ceiling, const Collider& collider) {
  const Box box = body_box(body.position);
  const float left = ceiling.shape.box.min.x - skin - box.max.x;
  const float right = ceiling.shape.box.max.x + skin - box.min.x;
  return (body.velocity.x <= 0 && nudge(body, {left, 0}, {0, -1}, collider)) ||
         (body.velocity.x >= 0 && nudge(body, {right, 0}, {0, -1}, collider));
}

void stand_on(Body& body, const Obstruction& floor) {
  if (!body.grounded()) {
    // The speed at the moment of contact, so that equal drops hurt equally.
    const float overshoot = tuning.gravity * tick_seconds * (0.5F - floor.contact.fraction);
    body.impact = std::max(body.velocity.y - overshoot, 0.0F);
    body.signals |= signal_bit::landed;
  }
  const Surface surface = surface_of(floor.shape);
  body.stance = Stance::grounded;
  body.velocity.y = 0;
  body.slope = std::int8_t(floor.contact.normal.x);
  body.on_ice = surface == Surface::ice;
  body.mover = surface == Surface::mover ? floor.shape.index : std::int16_t{-1};
  body.coasting = false;
}

/// Responds to hitting something. `rest` is the motion not yet made; returns what it becomes.
Vec2 deflect(Body& body, Input input, Vec2 rest, const Obstruction& hit, const Collider& collider) {
  const Vec2 normal = hit.contact.normal;
  if (normal.y < 0) {
    if (body.velocity.y >= 0) stand_on(body, hit);
    return {rest.x, normal.x * rest.x};
  }
  if (normal.x == 0) {
    if (!body.grounded() && slip_past_ceiling(body, hit, collider)) return rest;
    body.velocity.y = std::max(body.velocity.y, 0.0F);
    return body.grounded() ? Vec2{} : Vec2{rest.x, 0};
  }
  if (normal.y > 0 && !body.grounded()) {
    const Vec2 along{1, -normal.x};
    body.velocity = along * (dot(body.velocity, along) / 2);
    return along * on_grid(dot(rest, along) / 2);
  }
  if (step_over_ledge(body, hit, collider)) return {rest.x, std::min(rest.y, 0.0F)};
  body.velocity.x = 0;
  if (body.stance == Stance::airborne && body.velocity.y > 0 && !body.hook.caught() &&
      input.side() == -sign(normal.x)) {
    body.stance = Stance::wall_sliding;
    body.wall = std::int8_t(input.side());
  }
  return {0, body.grounded() ? 0 : rest.y};
}

}  // namespace

void leave_floor(Body& body) {
  body.stance = Stance::airborne;
  body.slope = 0;
  body.on_ice = false;
  body.mover = -1;
}

void follow_floor(Body& body, float run, const Collider& collider) {
  const Vec2 probe{0, std::abs(run) + 4 * skin};
  const std::optional<Obstruction> floor = collider.first_in_way(body.position, probe);
  if (floor && floor->contact.normal.y < 0) {
    body.position += on_grid(probe * floor->contact.fraction);
    stand_on(body, *floor);
  } else {
    leave_floor(body);
  }
}

void slide(Body& body, Input input, float seconds, const Collider& collider) {
  if (body.grounded() && body.velocity.y >= 0) {
    body.velocity.y = 0;
  } else if (body.stance != Stance::climbing) {
    leave_floor(body);
  }
  const Vec2 whole = on_grid(body.velocity * seconds);
  Vec2 motion = whole;
  for (int contacts = 0; contacts < most_contacts && motion != Vec2{}; ++contacts) {
    const std::optional<Obstruction> hit = collider.first_in_way(body.position, motion);
    if (!hit) {
      body.position += motion;
      break;
    }
    const Vec2 travelled = on_grid(motion * hit->contact.fraction);
    body.position += travelled;
    motion = deflect(body, input, motion - travelled, *hit, collider);
  }
  if (body.grounded()) follow_floor(body, whole.x, collider);
}

}  // namespace rb
