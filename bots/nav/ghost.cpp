#include "bots/nav/ghost.h"

#include "game/movement/tuning.h"

namespace rb::nav {

std::optional<RayHit> Sandbox::anchor(const Ghost& ghost, Aim aim) {
  around_.moment.tick = ghost.tick;
  const Vec2 from = ghost.body.centre();
  const auto hit = terrain_.ray(from, from + direction(aim) * tuning.hook_reach, around_.moment);
  return hit && takes_hook(hit->surface) ? hit : std::nullopt;
}

void Sandbox::follow_up(Ghost& ghost, Input input) {
  Body& body = ghost.body;
  around_.moment.tick = ghost.tick;
  ghost.damage += fall_damage(body.impact);
  if (body.signalled(signal_bit::on_switch)) {
    touch_switches(terrain_.map(), body_box(body.position), around_.moment);
  }
  if (ghost.armed && input.holds(button::fire)) {
    ghost.armed = false;
    ghost.rocket = launch(Weapon::rocket, 0, body.centre(), input.aim, ghost.tick);
  }
  if (!ghost.rocket) return;
  const Flight flight = fly(*ghost.rocket, terrain_, around_);
  ghost.rocket = flight.projectile;
  if (!flight.ended) return;
  ghost.rocket.reset();
  if (const auto blow = splash(Weapon::rocket, flight.projectile.position, body.position, true,
                               terrain_, around_.moment)) {
    body = pushed(body, blow->push);
    ghost.damage += blow->damage;
  }
}

}  // namespace rb::nav
