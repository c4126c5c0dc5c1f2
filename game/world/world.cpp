#include "game/world/world.h"

#include "engine/core/error.h"
#include "game/world/game_mode.h"
#include "game/world/kill_credit.h"
#include "game/world/lag_compensation.h"
#include "game/world/phases.h"
#include "game/world/seating.h"

namespace rb {
namespace {

template <class Act>
void for_the_living(const TickContext& context, Act&& act) {
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (context.player(seat).alive) act(seat);
  }
}

/// Pickups, flags and team scores as a match starts.
void set_field(const TickContext& context) {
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
  DamageList pending_damage;

  TickContext next_context(std::vector<Event>& into) {
    return {state, *terrain, rules, into, state.tick() + 1};
  }

  void move_bodies(const TickContext& context) {
    lag_compensation.record(state);
    Surroundings around{state.map_state};
    for_the_living(context, [&](Seat seat) {
      const Player& player = context.player(seat);
      const bool hooking = player.input.holds(button::hook) || player.body.hook.out();
      around.targets =
          hooking ? lag_compensation.seen_by(context, seat) : std::span<const Target>();
      move_body(context, seat, around, pending_damage);
    });
    ++state.map_state.tick;
    for_the_living(context, [&](Seat seat) {
      press_switches(context, seat);
      const Seat victim = dragged_by(context, seat);
      if (victim == no_seat) return;
      Body& body = context.player(victim).body;
      body = dragged(body, context.player(seat).body.centre());
      credit.note_push(context, seat, victim);
    });
  }

  void use_weapons(const TickContext& context) {
    for_the_living(context, [&](Seat seat) {
      if (!use_weapon(context, seat)) return;
      shoot_pellets(context, seat, {state.map_state, lag_compensation.seen_by(context, seat)},
                    pending_damage);
    });
  }

  void move_projectiles(const TickContext& context) {
    if (state.projectiles.empty()) return;
    Surroundings around{state.map_state};
    TargetList targets;
    std::optional<Team> listed_for;
    fly_projectiles(context, [&](Projectile& projectile) {
      const Team team = context.player(projectile.owner).team;
      if (listed_for != team) {
        listed_for = team;
        targets.clear();
        for_the_living(context, [&](Seat seat) {
          const Player& player = context.player(seat);
          if (context.can_touch(team, player.team)) targets.add({seat, player.body.position});
        });
        around.targets = targets.all();
      }
      return fly_projectile(context, projectile, around, pending_damage);
    });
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
  set_field(parts_->next_context(parts_->command_events));
}

World::World(const World& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  parts_.swap(other.parts_);
  return *this;
}

void World::apply(const Command& command) {
  parts_->seating.apply(parts_->next_context(parts_->command_events), command, parts_->credit);
}

void World::tick(std::span<const Input> inputs) {
  Parts& world = *parts_;
  world.events.assign(world.command_events.begin(), world.command_events.end());
  world.command_events.clear();
  world.pending_damage.clear();
  const TickContext context = world.next_context(world.events);

  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (!context.player(seat).present) continue;
    begin_tick(context, seat, seat < std::ssize(inputs) ? inputs[seat] : Input{});
  }
  world.move_bodies(context);
  world.use_weapons(context);
  world.move_projectiles(context);
  count_shots_and_hooks(context, world.events);
  for (const Damage& harm : world.pending_damage) world.credit.deal(context, harm);
  for_the_living(context, [&](Seat seat) { take_pickups(context, seat); });

  game_mode(world.rules.mode).tick(context);
  world.seating.tick(context, world.credit);
  if (advance_phase(context)) {
    set_field(context);
    world.seating.restart(context, world.credit);
  }
}

const WorldState& World::state() const { return parts_->state; }
std::span<const Event> World::events() const { return parts_->events; }
const Rules& World::rules() const { return parts_->rules; }
const std::shared_ptr<const Terrain>& World::terrain() const { return parts_->terrain; }

}  // namespace rb
