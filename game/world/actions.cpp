#include "game/world/actions.h"

#include <algorithm>

#include "game/arsenal/tuning.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

Cause cause_of(Fate fate) {
  switch (fate) {
    case Fate::lava:
      return Cause::lava;
    case Fate::pit:
      return Cause::pit;
    case Fate::hazard:
      return Cause::hazard;
    default:
      return Cause::crushed;
  }
}

void announce_signals(const Stage& stage, Seat seat) {
  const Body& body = stage.player(seat).body;
  const auto announce = [&](std::uint8_t signal, EventKind kind, Vec2 position) {
    return body.signalled(signal) ? &stage.emit(kind, seat, position) : nullptr;
  };
  announce(signal_bit::jumped, EventKind::jumped, body.position);
  announce(signal_bit::wall_jumped, EventKind::wall_jumped, body.position);
  if (Event* event = announce(signal_bit::landed, EventKind::landed, body.position)) {
    event->amount = int(body.impact);
  }
  announce(signal_bit::thrown, EventKind::thrown, body.position);
  if (Event* event = announce(signal_bit::hook_fired, EventKind::hook_fired, body.centre())) {
    event->aim = body.hook.aim;
  }
  if (Event* event = announce(signal_bit::hook_caught, EventKind::hook_caught, body.hook.tip)) {
    if (body.hook.state == HookState::in_player) event->target = body.hook.holder;
  }
  announce(signal_bit::hook_glanced, EventKind::hook_glanced, body.hook.tip);
}

int boosted(int damage, bool powered) {
  return powered ? damage * arsenal_tuning.power_factor : damage;
}

void burst(const Stage& stage, const Flight& flight, const Surroundings& around, Harms& harms) {
  const Projectile& shot = flight.projectile;
  const WeaponSpec& gun = spec(shot.weapon);
  Event& event = stage.emit(EventKind::burst, shot.owner, shot.position);
  event.weapon = shot.weapon;
  event.amount = int(stage.now - shot.fired_at);
  event.aim = aim_along(flight.normal == Vec2{} ? -shot.velocity : flight.normal);

  const auto deal = [&](Seat victim, Blow blow) {
    blow.damage = boosted(blow.damage, shot.powered && victim != shot.owner);
    harms.push_back({victim, shot.owner, blow, Cause::weapon, shot.weapon, shot.fired_at});
  };
  const auto blast = [&](Seat victim, Vec2 feet) {
    const auto blow = splash(shot.weapon, shot.position, feet, victim == shot.owner, stage.terrain,
                             around.moment);
    if (blow) deal(victim, *blow);
  };
  if (flight.struck != no_seat) {
    deal(flight.struck, {gun.damage, normalised(shot.velocity) * gun.knockback});
  }
  if (gun.splash_radius == 0) return;
  for (const Target& target : around.targets) {
    if (target.seat == flight.struck || target.seat == shot.owner) continue;
    blast(target.seat, target.position);
  }
  blast(shot.owner, stage.player(shot.owner).body.position);
}

}  // namespace

void begin_turn(const Stage& stage, Seat seat, Input input) {
  Player& player = stage.player(seat);
  input.aim = turned(input.aim, 0);
  input.buttons = stage.frozen() ? 0 : input.buttons & ((1 << button::count) - 1);
  player.input = input;
  if (player.respawn_ticks > 0) --player.respawn_ticks;
  if (player.vitals.power_ticks > 0) --player.vitals.power_ticks;
  if (player.vitals.shield_ticks > 0 && !stage.frozen()) --player.vitals.shield_ticks;
}

void move_body(const Stage& stage, Seat seat, const Surroundings& around, Harms& harms) {
  Player& player = stage.player(seat);
  Body& body = player.body;
  body = step(body, player.input, stage.terrain, around);
  if (body.signals != 0) announce_signals(stage, seat);
  if (body.hook.state == HookState::in_player) player.vitals.shield_ticks = 0;
  if (body.fate != Fate::alive) {
    harms.push_back({seat, no_seat, {player.vitals.health}, cause_of(body.fate)});
  } else if (body.signalled(signal_bit::landed) && fall_damage(body.impact) > 0) {
    harms.push_back({seat, no_seat, {fall_damage(body.impact)}, Cause::fall});
  }
}

void press_switches(const Stage& stage, Seat seat) {
  const Body& body = stage.player(seat).body;
  if (!body.signalled(signal_bit::on_switch) || body.fate != Fate::alive) return;
  Moment& moment = stage.state.moment;
  const auto before = moment.touched;
  touch_switches(stage.terrain.map(), body_box(body.position), moment);
  for (int i = 0; i < max_switches; ++i) {
    if (moment.touched[i] == moment.tick && before[i] < moment.tick - 1) {
      stage.emit(EventKind::switch_pressed, seat, body.position).amount = i;
    }
  }
}

Seat dragged_by(const Stage& stage, Seat seat) {
  const Player& puller = stage.player(seat);
  if (!puller.alive || puller.body.hook.state != HookState::in_player) return no_seat;
  const Player* victim = stage.state.player(puller.body.hook.holder);
  const bool moves = victim != nullptr && victim->alive && victim->body.fate == Fate::alive &&
                     victim->vitals.shield_ticks == 0;
  return moves ? puller.body.hook.holder : no_seat;
}

bool use_weapon(const Stage& stage, Seat seat) {
  Player& player = stage.player(seat);
  if (player.body.fate != Fate::alive) return false;
  const Handling handling = handle(player.loadout, player.input);
  player.loadout = handling.loadout;
  const Weapon weapon = player.loadout.held;
  const auto announce = [&](EventKind kind) {
    Event& event = stage.emit(kind, seat, player.body.centre());
    event.weapon = weapon;
    event.aim = player.input.aim;
    event.amount = int(kind == EventKind::fired && player.vitals.power_ticks > 0);
  };
  if (handling.switched) announce(EventKind::weapon_switched);
  if (handling.fired) announce(EventKind::fired);
  if (handling.reload_started) announce(EventKind::reload_started);
  if (!handling.fired) return false;

  player.vitals.shield_ticks = 0;
  if (spec(weapon).instant()) return true;
  Projectile projectile = launch(weapon, seat, player.body.centre(), player.input.aim, stage.now);
  projectile.powered = player.vitals.power_ticks > 0;
  stage.state.projectiles.push_back(projectile);
  return false;
}

void shoot_pellets(const Stage& stage, Seat seat, const Surroundings& around, Harms& harms) {
  const Player& player = stage.player(seat);
  const Weapon weapon = player.loadout.held;
  const WeaponSpec& gun = spec(weapon);
  const int damage =
      stage.rules.instagib ? max_health : boosted(gun.damage, player.vitals.power_ticks > 0);
  const auto first = std::ssize(harms);
  for (int pellet = 0; pellet < gun.pellets; ++pellet) {
    const Aim aim = pellet_aim(weapon, player.input.aim, pellet);
    const Seat victim =
        trace_pellet(weapon, player.body.centre(), aim, stage.terrain, around).struck;
    if (victim == no_seat) continue;
    auto harm = std::ranges::find(harms.begin() + first, harms.end(), victim, &Harm::victim);
    if (harm == harms.end()) {
      harm = harms.insert(harm, {victim, seat, {}, Cause::weapon, weapon, stage.now});
    }
    harm->blow.damage += damage;
    harm->blow.push += direction(aim) * gun.knockback;
  }
}

bool fly_projectile(const Stage& stage, Projectile& projectile, const Surroundings& around,
                    Harms& harms) {
  const Flight flight = fly(projectile, stage.terrain, around);
  projectile = flight.projectile;
  if (flight.bounced) {
    stage.emit(EventKind::bounced, projectile.owner, projectile.position).weapon =
        projectile.weapon;
  }
  if (flight.ended) burst(stage, flight, around, harms);
  return !flight.ended;
}

bool suffer(const Stage& stage, const Harm& harm) {
  Player& victim = stage.player(harm.victim);
  Vitals& vitals = victim.vitals;
  if (!victim.alive) return false;
  if (stage.frozen() && victim.body.fate == Fate::alive) return false;
  if (harm.cause != Cause::weapon) {
    vitals.health = std::max(vitals.health - harm.blow.damage, 0);
    return true;
  }
  if (vitals.shield_ticks > 0) return false;
  absorb(harm.blow.damage, vitals);
  victim.body = pushed(victim.body, harm.blow.push);
  return true;
}

void lay_down(Player& player) {
  player.alive = false;
  player.respawn_ticks = match_tuning.respawn_ticks;
  player.vitals = {};
  player.body.hook = {};
  player.body.signals = 0;
  player.body.impact = 0;
}

void take_pickups(const Stage& stage, Seat seat) {
  if (stage.frozen()) return;
  Player& player = stage.player(seat);
  const Box box = body_box(player.body.position);
  const std::vector<Pickup>& pickups = stage.terrain.map().pickups;
  std::vector<Tick>& ready_at = stage.state.pickups_ready_at;
  const std::size_t count = std::min(pickups.size(), ready_at.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Pickup& pickup = pickups[i];
    if (!overlap(box, item_box(pickup.position)) || ready_at[i] > stage.now) continue;
    if (!collect(pickup.kind, player.vitals, player.loadout)) continue;
    ready_at[i] = stage.now + respawn_ticks(pickup.kind);
    stage.emit(EventKind::picked_up, seat, pickup.position).amount = int(i);
  }
}

}  // namespace rb
