// The order of one tick. The world, a client's prediction, the crawler and a bot's look-ahead all
// advance through `simulate_tick`, so they cannot disagree about it.
#pragma once

#include <algorithm>

#include "engine/core/fixed_vector.h"
#include "game/simulation/actor.h"
#include "game/weapons/tuning.h"

namespace rb {

/// Has room for every seat and walker.
using TargetList = FixedVector<Target, max_actors>;

/// What a caller can add to a tick. Derive from this, and hide the members that should differ. The
/// calls are resolved at compile time, so the ones that are left empty cost nothing. The derived
/// class also needs `pending_damage`, a list of Damage, and `deal(const Damage&)`.
struct TickHooks {
  /// Whether this actor moves and shoots. The others stay as they are, though their ropes pull.
  static bool simulates(Seat /*seat*/) { return true; }
  static bool simulates(const Projectile& /*projectile*/) { return true; }
  /// While time is frozen, as in a countdown, spawn shields do not run out.
  static bool frozen() { return false; }
  static bool instagib() { return false; }
  /// Whom the seat's hook and instant weapons can hit, and where it saw them.
  static std::span<const Target> aimed_targets(Seat /*seat*/) { return {}; }
  /// Whom the owner's projectiles can hit, and where they are now.
  static std::span<const Target> projectile_targets(Seat /*owner*/) { return {}; }

  /// The walkers that move and can be hauled. `deal` is given the damage to them too.
  static std::span<Walker> walkers() { return {}; }

  static void on_moved(Seat /*seat*/) {}
  static void on_switches(Seat /*seat*/, const MapState& /*before*/, const MapState& /*after*/) {}
  static void on_pulled(Seat /*puller*/, ActorId /*victim*/) {}
  static void on_weapon(Seat /*seat*/, const WeaponUpdate& /*update*/) {}
  static void on_projectile(const ProjectileStep& /*step*/) {}
};

namespace tick_steps {

constexpr int with_power(int damage, bool powered) {
  return powered ? damage * combat_tuning.power_factor : damage;
}

void move(Seat seat, Actor& actor, const Terrain& terrain, Surroundings& around, auto& hooks) {
  Body& body = actor.body;
  Vitals& vitals = actor.vitals;
  if (vitals.power_ticks > 0) --vitals.power_ticks;
  if (vitals.shield_ticks > 0 && !hooks.frozen()) --vitals.shield_ticks;

  const bool hooking = actor.input.holds(button::hook) || body.hook.out();
  around.targets = hooking ? hooks.aimed_targets(seat) : std::span<const Target>();
  step_in_place(body, actor.input, terrain, around);
  hooks.on_moved(seat);

  if (body.hook.state == HookState::in_player) vitals.shield_ticks = 0;
  if (body.life_state != LifeState::alive) {
    hooks.pending_damage.push_back({seat, no_seat, {vitals.health}, cause_of(body.life_state)});
  } else if (body.signalled(signal_bit::landed) && fall_damage(body.impact) > 0) {
    hooks.pending_damage.push_back({seat, no_seat, {fall_damage(body.impact)}, Cause::fall});
  }
}

/// Walkers press no switches, and a fall does not hurt them.
void move_walkers(const Terrain& terrain, const MapState& map_state, auto& hooks) {
  const std::span<Walker> walkers = hooks.walkers();
  if (walkers.empty()) return;
  Surroundings around{map_state};
  for (Walker& walker : walkers) {
    if (walker.kind == WalkerKind::none) continue;
    around.ground_speed = ground_speed(walker.input.gait);
    step_in_place(walker.body, {walker.input.buttons}, terrain, around);
  }
}

void haul(Seat seat, const Body& body, auto& hooks) {
  const std::span<Walker> walkers = hooks.walkers();
  const auto index = std::size_t(walker_index(body.hook.holder));
  if (index >= walkers.size() || walkers[index].body.teleported()) return;
  walkers[index].body = dragged(walkers[index].body, body.centre());
  hooks.on_pulled(seat, body.hook.holder);
}

void press_switches(Seat seat, const Body& body, const Map& map, MapState& map_state, auto& hooks) {
  if (!body.signalled(signal_bit::on_switch) || body.life_state != LifeState::alive) return;
  const MapState before = map_state;
  touch_switches(map, body_box(body.position), map_state);
  hooks.on_switches(seat, before, map_state);
}

void pull(Seat seat, auto& actors, auto& hooks) {
  const Body& body = actors[seat].body;
  if (body.hook.state != HookState::in_player) return;
  const Seat caught = body.hook.holder;
  if (is_walker(caught)) return haul(seat, body, hooks);
  if (caught < 0 || caught >= Seat(actors.size()) || !hooks.simulates(caught)) return;
  Actor& victim = actors[caught];
  if (!victim.alive || victim.body.life_state != LifeState::alive) return;
  if (victim.vitals.shield_ticks > 0 || victim.body.teleported()) return;
  victim.body = dragged(victim.body, body.centre());
  hooks.on_pulled(seat, caught);
}

/// The pellets that hit one victim add up to one Damage.
void shoot_pellets(Seat seat, const Actor& actor, const Terrain& terrain, Surroundings& around,
                   auto& hooks) {
  around.targets = hooks.aimed_targets(seat);
  if (around.targets.empty()) return;
  const Weapon weapon = actor.loadout.held;
  const WeaponSpec& gun = spec(weapon);
  const int amount =
      hooks.instagib() ? max_health : with_power(gun.damage, actor.vitals.power_ticks > 0);
  auto& pending = hooks.pending_damage;
  const auto first = std::ssize(pending);
  for (int pellet = 0; pellet < gun.pellets; ++pellet) {
    const Aim aim = pellet_aim(weapon, actor.input.aim, pellet);
    const Seat victim = trace_pellet(weapon, actor.body.centre(), aim, terrain, around).hit_seat;
    if (victim == no_seat) continue;
    const Hit hit{amount, direction(aim) * gun.knockback};
    const auto same =
        std::ranges::find(pending.begin() + first, pending.end(), victim, &Damage::victim);
    if (same == pending.end()) {
      pending.push_back({victim, seat, hit, Cause::weapon, weapon, around.map_state.tick});
    } else {
      same->hit = {same->hit.damage + hit.damage, same->hit.push + hit.push};
    }
  }
}

void fire(Seat seat, Actor& actor, auto& projectiles, const Terrain& terrain, Surroundings& around,
          auto& hooks) {
  if (weapon_idle(actor.loadout, actor.input) || actor.body.life_state != LifeState::alive) return;
  const WeaponUpdate update = update_weapon(actor.loadout, actor.input);
  actor.loadout = update.loadout;
  hooks.on_weapon(seat, update);
  if (!update.fired) return;

  actor.vitals.shield_ticks = 0;
  const Weapon weapon = actor.loadout.held;
  if (spec(weapon).instant()) return shoot_pellets(seat, actor, terrain, around, hooks);
  Projectile shot =
      launch(weapon, seat, actor.body.centre(), actor.input.aim, around.map_state.tick);
  shot.powered = actor.vitals.power_ticks > 0;
  projectiles.push_back(shot);
}

void explode(const ProjectileStep& step, const auto& actors, const Terrain& terrain,
             const Surroundings& around, auto& hooks) {
  const Projectile& shot = step.projectile;
  const WeaponSpec& gun = spec(shot.weapon);
  const auto add = [&](Seat victim, Hit hit) {
    hit.damage = with_power(hit.damage, shot.powered && victim != shot.owner);
    hooks.pending_damage.push_back(
        {victim, shot.owner, hit, Cause::weapon, shot.weapon, shot.fired_at});
  };
  const auto add_if_near = [&](Seat victim, Vec2 feet) {
    const bool own = victim == shot.owner;
    const auto hit =
        explosion_hit(shot.weapon, shot.position, feet, own, terrain, around.map_state);
    if (hit) add(victim, *hit);
  };

  if (step.hit_seat != no_seat) {
    add(step.hit_seat, {gun.damage, normalised(shot.velocity) * gun.knockback});
  }
  if (gun.explosion_radius == 0) return;
  for (const Target& target : around.targets) {
    if (target.hook_only || target.seat == step.hit_seat || target.seat == shot.owner) continue;
    add_if_near(target.seat, target.position);
  }
  if (shot.owner != no_seat) add_if_near(shot.owner, actors[shot.owner].body.position);
}

void fly(auto& projectiles, const auto& actors, const Terrain& terrain, Surroundings& around,
         auto& hooks) {
  std::size_t kept = 0;
  for (Projectile& projectile : projectiles) {
    if (hooks.simulates(projectile)) {
      around.targets = hooks.projectile_targets(projectile.owner);
      const ProjectileStep step = step_projectile(projectile, terrain, around);
      projectile = step.projectile;
      hooks.on_projectile(step);
      if (step.ended) {
        explode(step, actors, terrain, around, hooks);
        continue;
      }
    }
    projectiles[kept++] = projectile;
  }
  projectiles.resize(kept);
}

}  // namespace tick_steps

/// Advances `actors`, which are indexed by seat, their `projectiles` and `around.map_state` by one
/// tick. Each actor plays its own `input`. It allocates nothing unless the caller's lists do.
void simulate_tick(auto& actors, auto& projectiles, const Terrain& terrain, Surroundings& around,
                   auto& hooks) {
  const Seat seats = Seat(actors.size());
  const auto active = [&](Seat seat) { return actors[seat].alive && hooks.simulates(seat); };

  for (Seat seat = 0; seat < seats; ++seat) {
    if (active(seat)) tick_steps::move(seat, actors[seat], terrain, around, hooks);
  }
  tick_steps::move_walkers(terrain, around.map_state, hooks);
  ++around.map_state.tick;
  for (Seat seat = 0; seat < seats; ++seat) {
    if (active(seat)) {
      tick_steps::press_switches(seat, actors[seat].body, terrain.map(), around.map_state, hooks);
    }
    if (actors[seat].alive) tick_steps::pull(seat, actors, hooks);
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    if (active(seat)) tick_steps::fire(seat, actors[seat], projectiles, terrain, around, hooks);
  }
  if (!projectiles.empty()) tick_steps::fly(projectiles, actors, terrain, around, hooks);
  if (hooks.pending_damage.empty()) return;
  for (const Damage& damage : hooks.pending_damage) hooks.deal(damage);
  hooks.pending_damage.clear();
}

}  // namespace rb
