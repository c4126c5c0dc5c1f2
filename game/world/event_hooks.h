// What the world and a client's prediction both add to a tick: the rules, and events.
#pragma once

#include "game/simulation/tick.h"
#include "game/world/tick_context.h"

namespace rb {

struct EventHooks : TickHooks {
  explicit EventHooks(const TickContext& tick_context) : context(tick_context) {}

  bool frozen() const { return context.frozen(); }
  bool instagib() const { return context.rules.instagib; }

  void on_moved(Seat seat) const;
  void on_switches(Seat seat, const MapState& before, const MapState& after) const;
  void on_weapon(Seat seat, const WeaponUpdate& update) const;
  void on_projectile(const ProjectileStep& step) const;

  const TickContext& context;
  std::vector<Damage> pending_damage;
};

/// Runs `simulate_tick` on the context's players and projectiles.
template <class Hooks>
void simulate_players(Hooks& hooks) {
  WorldState& state = hooks.context.state;
  Surroundings around{state.map_state};
  simulate_tick(state.players, state.projectiles, hooks.context.terrain, around, hooks);
  state.map_state = around.map_state;
}

}  // namespace rb
