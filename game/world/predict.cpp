#include "game/world/predict.h"

#include <algorithm>

#include "game/map/validate.h"
#include "game/world/event_hooks.h"
#include "game/world/lag_compensation.h"
#include "game/world/phases.h"
#include "game/world/player_rules.h"
#include "game/world/race.h"

namespace rb {
namespace {

/// Of the players, only the own one advances.
struct PredictionHooks : EventHooks {
  PredictionHooks(const TickContext& tick_context, Seat seat, const PredictionTargets& targets)
      : EventHooks(tick_context), own_seat(seat), own_past(targets.own_past) {
    keep_touchable(targets.aimed, aimed);
    keep_touchable(targets.struck, struck);
  }

  void keep_touchable(std::span<const Target> all, TargetList& kept) const {
    for (const Target& target : all) {
      const Player* other = context.state.player(target.seat);
      const Team team = other != nullptr ? other->team : Team::none;  // As is a walker's.
      if (target.seat != own_seat && context.can_touch(context.player(own_seat).team, team)) {
        kept.push_back(target);
      }
    }
  }

  /// The own player as one who rewinds by `back` ticks sees it, if it was alive then.
  std::span<const Target> self_as_seen(int back) {
    if (back >= std::ssize(own_past)) return {};
    const PastPlace& then = own_past[back];
    self = {own_seat, then.position + carried(context.terrain.map(), then.mover,
                                              context.now - 1 - back, context.now - 1)};
    return {&self, 1};
  }

  bool simulates(Seat seat) const { return seat == own_seat; }
  bool simulates(const Projectile& shot) const {
    return context.state.player(shot.owner) != nullptr;
  }
  std::span<const Target> aimed_targets(Seat /*seat*/) const { return aimed; }
  std::span<const Target> projectile_targets(Seat owner) {
    if (owner == own_seat) return struck;
    const Player& player = context.player(own_seat);
    const Player& shooter = context.player(owner);
    if (!player.alive || !context.can_touch(shooter.team, player.team)) return {};
    const int back = rewind_of_projectiles(context.rules, shooter);
    if (back > 0) return self_as_seen(back);
    self = {own_seat, player.body.position};
    return {&self, 1};
  }

  void on_projectile(const ProjectileStep& step) const {
    if (!step.ended && step.projectile.owner != own_seat) return;
    EventHooks::on_projectile(step);
    if (step.ended) context.events.back().target = step.hit_seat;
  }

  void deal(Damage damage) const {
    // A wrong guess at a push is soon put right, but not one at a death.
    if (damage.attacker != own_seat && damage.attacker != no_seat) damage.hit.damage = 0;
    if (damage.victim != own_seat || !hurt_player(context, damage)) return;
    Player& player = context.player(own_seat);
    if (player.vitals.health == 0) kill_player(player);
  }

  /// A rope that was in the player in the latest snapshot most likely still is, until it runs out.
  void move_pullers() {
    for (Player& other : context.state.players) {
      const Hook& hook = other.body.hook;
      if (!other.alive || hook.state != HookState::in_player || hook.holder != own_seat) continue;
      const bool in_map = bounds_of(context.terrain.map()).contains(other.body.position);
      if (!in_map || &other == &context.player(own_seat)) continue;
      const int back = std::min(rewind_of(context.rules, other), int(own_past.size()) - 1);
      const Surroundings around{context.state.map_state, self_as_seen(std::max(back, 0))};
      step_in_place(other.body, {Buttons(other.input.buttons | button::hook)}, context.terrain,
                    around);
    }
  }

  Seat own_seat;
  std::span<const PastPlace> own_past;
  TargetList aimed;
  TargetList struck;
  Target self;
};

}  // namespace

void predict(WorldState& state, Seat seat, Input input, const PredictionTargets& targets,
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
    PredictionHooks hooks(context, seat, targets);
    hooks.move_pullers();
    simulate_players(hooks);
    if (context.player(seat).alive) take_pickups(context, seat);
  }
  if (state.phase == Phase::countdown) advance_phase(context);
}

}  // namespace rb
