#include "bots/nav/simulator.h"

#include "game/movement/tuning.h"

namespace rb::nav {

std::optional<RayHit> Simulator::anchor(const SimBody& sim_body, Aim aim) {
  around_.map_state.tick = sim_body.tick;
  const Vec2 from = sim_body.body.centre();
  const auto hit = terrain_.ray(from, from + direction(aim) * tuning.hook_reach, around_.map_state);
  return hit && takes_hook(hit->surface) ? hit : std::nullopt;
}

void Simulator::follow_up(SimBody& sim_body, Input input) {
  Body& body = sim_body.body;
  around_.map_state.tick = sim_body.tick;
  sim_body.damage += fall_damage(body.impact);
  if (body.signalled(signal_bit::on_switch)) {
    touch_switches(terrain_.map(), body_box(body.position), around_.map_state);
  }
  if (sim_body.armed && input.holds(button::fire)) {
    sim_body.armed = false;
    sim_body.rocket = launch(Weapon::rocket, 0, body.centre(), input.aim, sim_body.tick);
  }
  if (!sim_body.rocket) return;
  const ProjectileStep flight = step_projectile(*sim_body.rocket, terrain_, around_);
  sim_body.rocket = flight.projectile;
  if (!flight.ended) return;
  sim_body.rocket.reset();
  if (const auto hit = explosion_hit(Weapon::rocket, flight.projectile.position, body.position,
                                     true, terrain_, around_.map_state)) {
    body = pushed(body, hit->push);
    sim_body.damage += hit->damage;
  }
}

}  // namespace rb::nav
