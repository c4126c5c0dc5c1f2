#include "game/world/world.h"

#include "engine/core/error.h"
#include "game/world/game_mode.h"
#include "game/world/ledger.h"
#include "game/world/phases.h"
#include "game/world/seating.h"
#include "game/world/sightings.h"

namespace rb {
namespace {

template <class Act>
void for_the_living(const Stage& stage, Act&& act) {
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    if (stage.player(seat).alive) act(seat);
  }
}

/// Pickups, flags and team scores as a match starts.
void set_field(const Stage& stage) {
  WorldState& state = stage.state;
  state.pickups_ready_at.assign(stage.terrain.map().pickups.size(),
                                stage.rules.instagib ? pickup_absent : state.tick());
  state.team_scores = {};
  game_mode(stage.rules.mode).begin(stage);
}

void count_shots_and_hooks(const Stage& stage, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::fired) ++stage.player(event.actor).score.shots;
    if (event.kind == EventKind::hook_fired) ++stage.player(event.actor).score.hooks;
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
  Ledger ledger;
  Sightings sightings;
  Harms harms;

  Stage next_stage(std::vector<Event>& into) {
    return {state, *terrain, rules, into, state.tick() + 1};
  }

  void move_bodies(const Stage& stage) {
    sightings.record(state);
    Surroundings around{state.moment};
    for_the_living(stage, [&](Seat seat) {
      const Player& player = stage.player(seat);
      const bool hooking = player.input.holds(button::hook) || player.body.hook.out();
      around.targets = hooking ? sightings.seen_by(stage, seat) : std::span<const Target>();
      move_body(stage, seat, around, harms);
    });
    ++state.moment.tick;
    for_the_living(stage, [&](Seat seat) {
      press_switches(stage, seat);
      const Seat victim = dragged_by(stage, seat);
      if (victim == no_seat) return;
      Body& body = stage.player(victim).body;
      body = dragged(body, stage.player(seat).body.centre());
      ledger.note_push(stage, seat, victim);
    });
  }

  void use_weapons(const Stage& stage) {
    for_the_living(stage, [&](Seat seat) {
      if (!use_weapon(stage, seat)) return;
      shoot_pellets(stage, seat, {state.moment, sightings.seen_by(stage, seat)}, harms);
    });
  }

  void move_projectiles(const Stage& stage) {
    if (state.projectiles.empty()) return;
    Surroundings around{state.moment};
    TargetList targets;
    std::optional<Team> listed_for;
    fly_projectiles(stage, [&](Projectile& projectile) {
      const Team team = stage.player(projectile.owner).team;
      if (listed_for != team) {
        listed_for = team;
        targets.clear();
        for_the_living(stage, [&](Seat seat) {
          const Player& player = stage.player(seat);
          if (stage.can_touch(team, player.team)) targets.add({seat, player.body.position});
        });
        around.targets = targets.all();
      }
      return fly_projectile(stage, projectile, around, harms);
    });
  }
};

World::World(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
             Tick first_tick)
    : parts_(new Parts{std::move(terrain), rules, Seating(seed)}) {
  if (const auto why = why_unplayable(parts_->terrain->map(), rules.mode)) throw Error(*why);
  parts_->state.moment.tick = first_tick;
  // Seats never move in memory, so a reference to a player outlasts a join.
  parts_->state.players.reserve(max_seats);
  open_phases(parts_->state, rules);
  set_field(parts_->next_stage(parts_->command_events));
}

World::World(const World& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  parts_.swap(other.parts_);
  return *this;
}

void World::apply(const Command& command) {
  parts_->seating.apply(parts_->next_stage(parts_->command_events), command, parts_->ledger);
}

void World::tick(std::span<const Input> inputs) {
  Parts& world = *parts_;
  world.events.assign(world.command_events.begin(), world.command_events.end());
  world.command_events.clear();
  world.harms.clear();
  const Stage stage = world.next_stage(world.events);

  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    if (!stage.player(seat).present) continue;
    begin_turn(stage, seat, seat < std::ssize(inputs) ? inputs[seat] : Input{});
  }
  world.move_bodies(stage);
  world.use_weapons(stage);
  world.move_projectiles(stage);
  count_shots_and_hooks(stage, world.events);
  for (const Harm& harm : world.harms) world.ledger.deal(stage, harm);
  for_the_living(stage, [&](Seat seat) { take_pickups(stage, seat); });

  game_mode(world.rules.mode).tick(stage);
  world.seating.tick(stage, world.ledger);
  if (advance_phase(stage)) {
    set_field(stage);
    world.seating.restart(stage, world.ledger);
  }
}

const WorldState& World::state() const { return parts_->state; }
std::span<const Event> World::events() const { return parts_->events; }
const Rules& World::rules() const { return parts_->rules; }
const std::shared_ptr<const Terrain>& World::terrain() const { return parts_->terrain; }

}  // namespace rb
