#include "game/arsenal/solo.h"

namespace rb {

Solo solo_tick(Solo solo, Input input, const Terrain& terrain, Surroundings& around) {
  Body& body = solo.body;
  body = step(body, input, terrain, around);
  ++around.moment.tick;
  if (body.fate != Fate::alive) return solo;
  if (body.signalled(signal_bit::on_switch)) {
    touch_switches(terrain.map(), body_box(body.position), around.moment);
  }
  if (body.signalled(signal_bit::landed)) solo.damage += fall_damage(body.impact);

  const Handling handling = handle(solo.loadout, input);
  solo.loadout = handling.loadout;
  if (handling.fired && !spec(solo.loadout.held).instant()) {
    solo.shot = launch(solo.loadout.held, no_seat, body.centre(), input.aim, around.moment.tick);
  }
  if (!solo.shot) return solo;

  const Flight flight = fly(*solo.shot, terrain, around);
  solo.shot = flight.projectile;
  if (!flight.ended) return solo;
  solo.shot.reset();
  if (const auto blow = splash(flight.projectile.weapon, flight.projectile.position, body.position,
                               true, terrain, around.moment)) {
    body = pushed(body, blow->push);
    solo.damage += blow->damage;
  }
  return solo;
}

}  // namespace rb
