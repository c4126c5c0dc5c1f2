// A client's prediction of its own player; world.h declares it.
#include "game/world/event_hooks.h"
#include "game/world/phases.h"
#include "game/world/player_rules.h"
#include "game/world/race.h"
#include "game/world/world.h"

namespace rb {
namespace {

/// Only the own player and its projectiles advance. A rope that was in the player in the latest
/// snapshot most likely still is, so it goes on pulling.
struct PredictionHooks : EventHooks {
  PredictionHooks(const TickContext& tick_context, Seat seat, std::span<const Target> others)
      : EventHooks(tick_context), own_seat(seat) {
    for (const Target& target : others) {
      const Player* other = context.state.player(target.seat);
      const Team team = other != nullptr ? other->team : Team::none;  // As is a walker's.
      if (target.seat != seat && context.can_touch(context.player(seat).team, team)) {
        targets.push_back(target);
      }
    }
  }

  bool simulates(Seat seat) const { return seat == own_seat; }
  bool simulates(const Projectile& projectile) const { return projectile.owner == own_seat; }
  std::span<const Target> aimed_targets(Seat /*seat*/) const { return targets; }
  std::span<const Target> projectile_targets(Seat /*owner*/) const { return targets; }

  void deal(const Damage& damage) const {
    if (damage.victim != own_seat || !hurt_player(context, damage)) return;
    Player& player = context.player(own_seat);
    if (player.vitals.health == 0) kill_player(player);
  }

  Seat own_seat;
  TargetList targets;
};

}  // namespace

void predict(WorldState& state, Seat seat, Input input, std::span<const Target> others,
             const Terrain& terrain, const Rules& rules, std::vector<Event>& events) {
  if (state.player(seat) == nullptr) {
    ++state.map_state.tick;
    return;
  }
  const TickContext context{state, terrain, rules, events, state.tick() + 1};
  take_input(context, seat, input);
  if (is_race(rules.mode)) {
    predict_race(context, seat);
  } else {
    PredictionHooks hooks(context, seat, others);
    simulate_players(hooks);
    if (context.player(seat).alive) take_pickups(context, seat);
  }
  if (state.phase == Phase::countdown) advance_phase(context);
}

}  // namespace rb
