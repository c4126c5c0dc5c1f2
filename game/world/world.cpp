#include "game/world/world.h"

#include <utility>

#include "engine/core/error.h"
#include "game/world/event_hooks.h"
#include "game/world/game_mode.h"
#include "game/world/kill_credit.h"
#include "game/world/lag_compensation.h"
#include "game/world/outbreak.h"
#include "game/world/phases.h"
#include "game/world/player_rules.h"
#include "game/world/race.h"
#include "game/world/seating.h"

namespace rb {
namespace {

/// Everybody is simulated. Hooks and shots hit players where their owner saw them, and
/// damage is scored.
struct WorldHooks : EventHooks {
  WorldHooks(const TickContext& tick_context, LagCompensation& history, KillCredit& scoring)
      : EventHooks(tick_context), lag_compensation(history), credit(scoring) {}

  std::span<const Target> aimed_targets(Seat seat) const {
    return lag_compensation.seen_by(context, seat);
  }

  std::span<const Target> projectile_targets(Seat owner) {
    if (rewind_of_projectiles(context.rules, context.player(owner)) > 0)
      return lag_compensation.seen_by(context, owner, LagCompensation::Dead::included);
    const Team team = context.player(owner).team;
    if (std::exchange(listed_for, team) == team) return targets;
    targets.clear();
    for (Seat seat = 0; seat < context.seats(); ++seat) {
      const Player& player = context.player(seat);
      if (player.alive && context.can_touch(team, player.team)) {
        targets.push_back({seat, player.body.position});
      }
    }
    for (int index = 0; index < int(walkers().size()); ++index) {
      const Walker& walker = walkers()[index];
      if (walker.kind == WalkerKind::zombie)
        targets.push_back({walker_id(index), walker.body.position});
    }
    return targets;
  }

  std::span<Walker> walkers() const { return context.state.walkers; }

  void on_pulled(Seat puller, ActorId victim) const {
    is_walker(victim) ? note_haul(context, puller, victim)
                      : credit.note_push(context, puller, victim);
  }
  void deal(const Damage& damage) const { credit.deal(context, damage); }

  LagCompensation& lag_compensation;
  KillCredit& credit;
  TargetList targets;
  std::optional<Team> listed_for;  ///< The team whose projectiles can hit `targets`.
};

/// Puts pickups, flags and team scores as they are when a match starts.
void reset_items_and_scores(const TickContext& context) {
  WorldState& state = context.state;
  state.pickups_ready_at.assign(context.terrain.map().pickups.size(),
                                context.rules.instagib ? pickup_absent : state.tick());
  state.team_scores = {};
  game_mode(context.rules.mode).begin(context);
}

void count_shots_and_hooks(const TickContext& context, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::fired) ++context.player(event.actor).score.shots;
    if (event.kind == EventKind::hook_fired) ++context.player(event.actor).score.hooks;
  }
}

}  // namespace

struct World::Parts {
  std::shared_ptr<const Terrain> terrain;
  Rules rules;
  Seating seating;
  WorldState state;
  std::vector<Event> events;
  std::vector<Event> command_events;  ///< Waiting for the next tick.
  KillCredit credit;
  LagCompensation lag_compensation;
  std::vector<WalkerInput> walker_inputs;

  TickContext next_context(std::vector<Event>& into) {
    return {state, *terrain, rules, into, state.tick() + 1, &credit, &seating};
  }
};

World::World(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
             Tick first_tick)
    : parts_(new Parts{std::move(terrain), rules, Seating(seed)}) {
  if (const auto why = why_unplayable(parts_->terrain->map(), rules.mode)) throw Error(*why);
  parts_->state.map_state.tick = first_tick;
  // Seats never move in memory, so a reference to a player outlasts a join.
  parts_->state.players.reserve(max_seats);
  open_phases(parts_->state, rules);
  reset_items_and_scores(parts_->next_context(parts_->command_events));
}

World::World(const World& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  parts_.swap(other.parts_);
  return *this;
}

void World::apply(const Command& command) {
  const TickContext context = parts_->next_context(parts_->command_events);
  using enum Command::Kind;
  if (command.kind == add_civilian || command.kind == add_zombie || command.kind == call_helicopter)
    return apply_outbreak_command(context, command);
  parts_->seating.apply(context, command, parts_->credit);
}

void World::tick(std::span<const Input> inputs, std::span<const WalkerInput> walker_inputs) {
  Parts& world = *parts_;
  world.events.assign(world.command_events.begin(), world.command_events.end());
  world.command_events.clear();
  const TickContext context = world.next_context(world.events);

  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (!context.player(seat).present) continue;
    take_input(context, seat, seat < std::ssize(inputs) ? inputs[seat] : Input{});
  }
  world.walker_inputs.assign(walker_inputs.begin(), walker_inputs.end());
  take_walker_inputs(context, walker_inputs);
  if (is_race(world.rules.mode)) {
    simulate_race(context);
  } else {
    world.lag_compensation.record(world.state);
    WorldHooks hooks(context, world.lag_compensation, world.credit);
    simulate_players(hooks);
    for (Seat seat = 0; seat < context.seats(); ++seat) {
      if (context.player(seat).alive) take_pickups(context, seat);
    }
  }
  count_shots_and_hooks(context, world.events);
  game_mode(world.rules.mode).tick(context);
  world.seating.tick(context, world.credit);
  if (advance_phase(context)) {
    reset_items_and_scores(context);
    world.seating.restart(context, world.credit);
  }
}

const WorldState& World::state() const { return parts_->state; }
std::span<const WalkerInput> World::walker_inputs() const { return parts_->walker_inputs; }
std::span<const Event> World::events() const { return parts_->events; }
const Rules& World::rules() const { return parts_->rules; }
const std::shared_ptr<const Terrain>& World::terrain() const { return parts_->terrain; }

}  // namespace rb
