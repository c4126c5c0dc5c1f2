#include "game/world/actions.h"
#include "game/world/lag_compensation.h"
#include "game/world/phases.h"
#include "game/world/world.h"

namespace rb {
namespace {

TargetList touchable(const TickContext& context, Seat seat, std::span<const Target> others) {
  TargetList targets;
  for (const Target& target : others.first(std::min<std::size_t>(others.size(), max_seats))) {
    const Player* other = context.state.player(target.seat);
    const Team team = other != nullptr ? other->team : Team::none;
    if (target.seat != seat && context.can_touch(context.player(seat).team, team))
      targets.add(target);
  }
  return targets;
}

/// A rope that was in the player when the server last spoke most likely still is.
void feel_ropes(const TickContext& context, Seat seat) {
  Body& body = context.player(seat).body;
  for (Seat other = 0; other < context.seats(); ++other) {
    if (context.player(other).known && dragged_by(context, other) == seat) {
      body = dragged(body, context.player(other).body.centre());
    }
  }
}

}  // namespace

void predict(WorldState& state, Seat seat, Input input, std::span<const Target> others,
             const Terrain& terrain, const Rules& rules, std::vector<Event>& events) {
  if (state.player(seat) == nullptr) {
    ++state.map_state.tick;
    return;
  }
  const TickContext context{state, terrain, rules, events, state.tick() + 1};
  Player& player = context.player(seat);
  const TargetList targets = touchable(context, seat, others);
  DamageList pending_damage;

  begin_tick(context, seat, input);
  if (player.alive) move_body(context, seat, {state.map_state, targets.all()}, pending_damage);
  ++state.map_state.tick;
  if (player.alive) {
    press_switches(context, seat);
    feel_ropes(context, seat);
    use_weapon(context, seat);
  }
  fly_projectiles(context, [&](Projectile& projectile) {
    return projectile.owner != seat ||
           fly_projectile(context, projectile, {state.map_state, targets.all()}, pending_damage);
  });
  for (const Damage& harm : pending_damage) {
    if (harm.victim == seat && apply_damage(context, harm) && player.vitals.health == 0)
      kill_player(player);
  }
  if (player.alive) take_pickups(context, seat);
  if (state.phase == Phase::countdown) advance_phase(context);
}

}  // namespace rb
