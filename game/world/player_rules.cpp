#include "game/world/player_rules.h"

#include <algorithm>

#include "game/world/tuning.h"

namespace rb {

void take_input(const TickContext& context, Seat seat, Input input) {
  Player& player = context.player(seat);
  input.aim = turned(input.aim, 0);
  input.buttons = context.frozen() ? 0 : input.buttons & ((1 << button::count) - 1);
  player.input = input;
  if (player.respawn_ticks > 0) --player.respawn_ticks;
}

bool hurt_player(const TickContext& context, const Damage& damage) {
  Player& victim = context.player(damage.victim);
  if (context.frozen() && victim.body.life_state == LifeState::alive) return false;
  return apply_damage(victim, damage);
}

void kill_player(Player& player) {
  kill(player);
  player.respawn_ticks = match_tuning.respawn_ticks;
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

void announce_explosion(const TickContext& context, const Projectile& projectile, Vec2 normal) {
  Event& event = context.emit(EventKind::exploded, projectile.owner, projectile.position);
  event.weapon = projectile.weapon;
  event.amount = int(context.now - projectile.fired_at);
  event.aim = aim_along(normal == Vec2{} ? -projectile.velocity : normal);
}

void remove_projectiles(const TickContext& context, Seat owner) {
  const auto removed = [&](const Projectile& shot) {
    return owner == no_seat || shot.owner == owner;
  };
  for (const Projectile& shot : context.state.projectiles) {
    if (removed(shot)) announce_explosion(context, shot, {});
  }
  std::erase_if(context.state.projectiles, removed);
}

}  // namespace rb
