#include "game/world/event_hooks.h"

#include "game/world/player_rules.h"

namespace rb {

void EventHooks::on_moved(Seat seat) const {
  const Body& body = context.player(seat).body;
  if (body.signals == 0) return;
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

void EventHooks::on_switches(Seat seat, const MapState& before, const MapState& after) const {
  for (int i = 0; i < max_switches; ++i) {
    if (after.touched[i] == after.tick && before.touched[i] < after.tick - 1) {
      context.emit(EventKind::switch_pressed, seat, context.player(seat).body.position).amount = i;
    }
  }
}

void EventHooks::on_weapon(Seat seat, const WeaponUpdate& update) const {
  const Player& player = context.player(seat);
  const auto announce = [&](EventKind kind) {
    Event& event = context.emit(kind, seat, player.body.centre());
    event.weapon = player.loadout.held;
    event.aim = player.input.aim;
    event.amount = int(kind == EventKind::fired && player.vitals.power_ticks > 0);
  };
  if (update.switched) announce(EventKind::weapon_switched);
  if (update.fired) announce(EventKind::fired);
  if (update.reload_started) announce(EventKind::reload_started);
}

void EventHooks::on_projectile(const ProjectileStep& step) const {
  const Projectile& shot = step.projectile;
  if (step.bounced)
    context.emit(EventKind::bounced, shot.owner, shot.position).weapon = shot.weapon;
  if (step.ended) announce_explosion(context, shot, step.normal);
}

}  // namespace rb
