#include "game/weapons/solo.h"

namespace rb {

Solo solo_tick(Solo solo, Input input, const Terrain& terrain, Surroundings& around) {
  Body& body = solo.body;
  body = step(body, input, terrain, around);
  ++around.map_state.tick;
  if (body.life_state != LifeState::alive) return solo;
  if (body.signalled(signal_bit::on_switch)) {
    touch_switches(terrain.map(), body_box(body.position), around.map_state);
  }
  if (body.signalled(signal_bit::landed)) solo.damage += fall_damage(body.impact);

  const WeaponUpdate update = update_weapon(solo.loadout, input);
  solo.loadout = update.loadout;
  if (update.fired && !spec(solo.loadout.held).instant()) {
    solo.shot = launch(solo.loadout.held, no_seat, body.centre(), input.aim, around.map_state.tick);
  }
  if (!solo.shot) return solo;

  const ProjectileStep flight = step_projectile(*solo.shot, terrain, around);
  solo.shot = flight.projectile;
  if (!flight.ended) return solo;
  solo.shot.reset();
  if (const auto hit = explosion_hit(flight.projectile.weapon, flight.projectile.position,
                                     body.position, true, terrain, around.map_state)) {
    body = pushed(body, hit->push);
    solo.damage += hit->damage;
  }
  return solo;
}

}  // namespace rb
