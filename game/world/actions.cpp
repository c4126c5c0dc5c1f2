#include "game/world/actions.h"

#include <algorithm>

#include "game/weapons/tuning.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

Cause cause_of(LifeState life_state) {
  switch (life_state) {
    case LifeState::lava:
      return Cause::lava;
    case LifeState::pit:
      return Cause::pit;
    case LifeState::hazard:
      return Cause::hazard;
    default:
      return Cause::crushed;
  }
}

void announce_signals(const TickContext& context, Seat seat) {
  const Body& body = context.player(seat).body;
  const auto announce = [&](std::uint8_t signal, EventKind kind, Vec2 position) {
    return body.signalled(signal) ? &context.emit(kind, seat, position) : nullptr;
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
  return powered ? damage * combat_tuning.power_factor : damage;
}

void burst(const TickContext& context, const ProjectileStep& flight, const Surroundings& around,
           DamageList& pending_damage) {
  const Projectile& shot = flight.projectile;
  const WeaponSpec& gun = spec(shot.weapon);
  Event& event = context.emit(EventKind::exploded, shot.owner, shot.position);
  event.weapon = shot.weapon;
  event.amount = int(context.now - shot.fired_at);
  event.aim = aim_along(flight.normal == Vec2{} ? -shot.velocity : flight.normal);

  const auto deal = [&](Seat victim, Hit hit) {
    hit.damage = boosted(hit.damage, shot.powered && victim != shot.owner);
    pending_damage.push_back({victim, shot.owner, hit, Cause::weapon, shot.weapon, shot.fired_at});
  };
  const auto explosion = [&](Seat victim, Vec2 feet) {
    const auto hit = explosion_hit(shot.weapon, shot.position, feet, victim == shot.owner,
                                   context.terrain, around.map_state);
    if (hit) deal(victim, *hit);
  };
  if (flight.hit_seat != no_seat) {
    deal(flight.hit_seat, {gun.damage, normalised(shot.velocity) * gun.knockback});
  }
  if (gun.explosion_radius == 0) return;
  for (const Target& target : around.targets) {
    if (target.seat == flight.hit_seat || target.seat == shot.owner) continue;
    explosion(target.seat, target.position);
  }
  explosion(shot.owner, context.player(shot.owner).body.position);
}

}  // namespace

void begin_tick(const TickContext& context, Seat seat, Input input) {
  Player& player = context.player(seat);
  input.aim = turned(input.aim, 0);
  input.buttons = context.frozen() ? 0 : input.buttons & ((1 << button::count) - 1);
  player.input = input;
  if (player.respawn_ticks > 0) --player.respawn_ticks;
  if (player.vitals.power_ticks > 0) --player.vitals.power_ticks;
  if (player.vitals.shield_ticks > 0 && !context.frozen()) --player.vitals.shield_ticks;
}

void move_body(const TickContext& context, Seat seat, const Surroundings& around,
               DamageList& pending_damage) {
  Player& player = context.player(seat);
  Body& body = player.body;
  body = step(body, player.input, context.terrain, around);
  if (body.signals != 0) announce_signals(context, seat);
  if (body.hook.state == HookState::in_player) player.vitals.shield_ticks = 0;
  if (body.life_state != LifeState::alive) {
    pending_damage.push_back({seat, no_seat, {player.vitals.health}, cause_of(body.life_state)});
  } else if (body.signalled(signal_bit::landed) && fall_damage(body.impact) > 0) {
    pending_damage.push_back({seat, no_seat, {fall_damage(body.impact)}, Cause::fall});
  }
}

void press_switches(const TickContext& context, Seat seat) {
  const Body& body = context.player(seat).body;
  if (!body.signalled(signal_bit::on_switch) || body.life_state != LifeState::alive) return;
  MapState& map_state = context.state.map_state;
  const auto before = map_state.touched;
  touch_switches(context.terrain.map(), body_box(body.position), map_state);
  for (int i = 0; i < max_switches; ++i) {
    if (map_state.touched[i] == map_state.tick && before[i] < map_state.tick - 1) {
      context.emit(EventKind::switch_pressed, seat, body.position).amount = i;
    }
  }
}

Seat dragged_by(const TickContext& context, Seat seat) {
  const Player& puller = context.player(seat);
  if (!puller.alive || puller.body.hook.state != HookState::in_player) return no_seat;
  const Player* victim = context.state.player(puller.body.hook.holder);
  const bool moves = victim != nullptr && victim->alive &&
                     victim->body.life_state == LifeState::alive &&
                     victim->vitals.shield_ticks == 0;
  return moves ? puller.body.hook.holder : no_seat;
}

bool use_weapon(const TickContext& context, Seat seat) {
  Player& player = context.player(seat);
  if (player.body.life_state != LifeState::alive) return false;
  const WeaponUpdate update = update_weapon(player.loadout, player.input);
  player.loadout = update.loadout;
  const Weapon weapon = player.loadout.held;
  const auto announce = [&](EventKind kind) {
    Event& event = context.emit(kind, seat, player.body.centre());
    event.weapon = weapon;
    event.aim = player.input.aim;
    event.amount = int(kind == EventKind::fired && player.vitals.power_ticks > 0);
  };
  if (update.switched) announce(EventKind::weapon_switched);
  if (update.fired) announce(EventKind::fired);
  if (update.reload_started) announce(EventKind::reload_started);
  if (!update.fired) return false;

  player.vitals.shield_ticks = 0;
  if (spec(weapon).instant()) return true;
  Projectile projectile = launch(weapon, seat, player.body.centre(), player.input.aim, context.now);
  projectile.powered = player.vitals.power_ticks > 0;
  context.state.projectiles.push_back(projectile);
  return false;
}

void shoot_pellets(const TickContext& context, Seat seat, const Surroundings& around,
                   DamageList& pending_damage) {
  const Player& player = context.player(seat);
  const Weapon weapon = player.loadout.held;
  const WeaponSpec& gun = spec(weapon);
  const int damage =
      context.rules.instagib ? max_health : boosted(gun.damage, player.vitals.power_ticks > 0);
  const auto first = std::ssize(pending_damage);
  for (int pellet = 0; pellet < gun.pellets; ++pellet) {
    const Aim aim = pellet_aim(weapon, player.input.aim, pellet);
    const Seat victim =
        trace_pellet(weapon, player.body.centre(), aim, context.terrain, around).hit_seat;
    if (victim == no_seat) continue;
    auto harm = std::ranges::find(pending_damage.begin() + first, pending_damage.end(), victim,
                                  &Damage::victim);
    if (harm == pending_damage.end()) {
      harm = pending_damage.insert(harm, {victim, seat, {}, Cause::weapon, weapon, context.now});
    }
    harm->hit.damage += damage;
    harm->hit.push += direction(aim) * gun.knockback;
  }
}

bool fly_projectile(const TickContext& context, Projectile& projectile, const Surroundings& around,
                    DamageList& pending_damage) {
  const ProjectileStep flight = step_projectile(projectile, context.terrain, around);
  projectile = flight.projectile;
  if (flight.bounced) {
    context.emit(EventKind::bounced, projectile.owner, projectile.position).weapon =
        projectile.weapon;
  }
  if (flight.ended) burst(context, flight, around, pending_damage);
  return !flight.ended;
}

bool apply_damage(const TickContext& context, const Damage& harm) {
  Player& victim = context.player(harm.victim);
  Vitals& vitals = victim.vitals;
  if (!victim.alive) return false;
  if (context.frozen() && victim.body.life_state == LifeState::alive) return false;
  if (harm.cause != Cause::weapon) {
    vitals.health = std::max(vitals.health - harm.hit.damage, 0);
    return true;
  }
  if (vitals.shield_ticks > 0) return false;
  absorb(harm.hit.damage, vitals);
  victim.body = pushed(victim.body, harm.hit.push);
  return true;
}

void kill_player(Player& player) {
  player.alive = false;
  player.respawn_ticks = match_tuning.respawn_ticks;
  player.vitals = {};
  player.body.hook = {};
  player.body.signals = 0;
  player.body.impact = 0;
}

void take_pickups(const TickContext& context, Seat seat) {
  if (context.frozen()) return;
  Player& player = context.player(seat);
  const Box box = body_box(player.body.position);
  const std::vector<Pickup>& pickups = context.terrain.map().pickups;
  std::vector<Tick>& ready_at = context.state.pickups_ready_at;
  const std::size_t count = std::min(pickups.size(), ready_at.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Pickup& pickup = pickups[i];
    if (!overlap(box, item_box(pickup.position)) || ready_at[i] > context.now) continue;
    if (!collect(pickup.kind, player.vitals, player.loadout)) continue;
    ready_at[i] = context.now + respawn_ticks(pickup.kind);
    context.emit(EventKind::picked_up, seat, pickup.position).amount = int(i);
  }
}

}  // namespace rb
