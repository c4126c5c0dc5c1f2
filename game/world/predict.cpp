#include "game/world/actions.h"
#include "game/world/phases.h"
#include "game/world/sightings.h"
#include "game/world/world.h"

namespace rb {
namespace {

TargetList touchable(const Stage& stage, Seat seat, std::span<const Target> others) {
  TargetList targets;
  for (const Target& target : others.first(std::min<std::size_t>(others.size(), max_seats))) {
    const Player* other = stage.state.player(target.seat);
    const Team team = other != nullptr ? other->team : Team::none;
    if (target.seat != seat && stage.can_touch(stage.player(seat).team, team)) targets.add(target);
  }
  return targets;
}

/// A rope that was in the player when the server last spoke most likely still is.
void feel_ropes(const Stage& stage, Seat seat) {
  Body& body = stage.player(seat).body;
  for (Seat other = 0; other < stage.seats(); ++other) {
    if (stage.player(other).known && dragged_by(stage, other) == seat) {
      body = dragged(body, stage.player(other).body.centre());
    }
  }
}

}  // namespace

void predict(WorldState& state, Seat seat, Input input, std::span<const Target> others,
             const Terrain& terrain, const Rules& rules, std::vector<Event>& events) {
  if (state.player(seat) == nullptr) {
    ++state.moment.tick;
    return;
  }
  const Stage stage{state, terrain, rules, events, state.tick() + 1};
  Player& player = stage.player(seat);
  const TargetList targets = touchable(stage, seat, others);
  Harms harms;

  begin_turn(stage, seat, input);
  if (player.alive) move_body(stage, seat, {state.moment, targets.all()}, harms);
  ++state.moment.tick;
  if (player.alive) {
    press_switches(stage, seat);
    feel_ropes(stage, seat);
    use_weapon(stage, seat);
  }
  fly_projectiles(stage, [&](Projectile& projectile) {
    return projectile.owner != seat ||
           fly_projectile(stage, projectile, {state.moment, targets.all()}, harms);
  });
  for (const Harm& harm : harms) {
    if (harm.victim == seat && suffer(stage, harm) && player.vitals.health == 0) lay_down(player);
  }
  if (player.alive) take_pickups(stage, seat);
  if (state.phase == Phase::countdown) advance_phase(stage);
}

}  // namespace rb
