#include "game/world/race.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/world/event_hooks.h"
#include "game/world/player_rules.h"

namespace rb {
namespace {

/// One racer and its projectiles are simulated, and can hit nobody else.
struct RacerHooks : EventHooks {
  RacerHooks(const TickContext& tick_context, Seat seat)
      : EventHooks(tick_context), own_seat(seat) {}

  static bool instagib() { return false; }
  bool simulates(Seat seat) const { return seat == own_seat; }
  static bool simulates(const Projectile& /*projectile*/) { return true; }

  /// Outside the tick, a projectile's age goes by the match's clock.
  void on_projectile(ProjectileStep step) const {
    step.projectile.fired_at += context.state.racers[own_seat].started_at;
    EventHooks::on_projectile(step);
  }

  void deal(const Damage& damage) const {
    if (!hurt_player(context, damage)) return;
    if (damage.cause == Cause::weapon || damage.cause == Cause::fall) {
      announce(EventKind::hurt, damage.attacker, damage).amount = damage.hit.damage;
    }
    Player& player = context.player(own_seat);
    if (player.vitals.health > 0) return;
    announce(EventKind::died, no_seat, damage);
    if (!context.frozen()) {
      ++player.score.deaths;
      player.score.hazard_deaths += int(damage.cause != Cause::weapon);
    }
    kill(player);
    player.respawn_ticks = race_respawn_ticks;
  }

  Event& announce(EventKind kind, Seat actor, const Damage& damage) const {
    Event& event = context.emit(kind, actor, context.player(own_seat).body.centre());
    event.target = own_seat;
    event.cause = damage.cause;
    event.weapon = damage.weapon;
    event.aim = aim_along(damage.cause == Cause::weapon ? damage.hit.push : Vec2{0, -1});
    return event;
  }

  Seat own_seat;
};

void clear_run(Racer& racer) {
  racer.stage = RunStage::ready;
  racer.next_checkpoint = 0;
  racer.started_at = never;
  racer.splits = {};
  racer.touched = MapState::untouched();
}

void place_racer(const TickContext& context, Seat seat, Vec2 feet, const MapState& map_state) {
  Player& player = context.player(seat);
  const Input input = player.input;
  static_cast<Actor&>(player) = fresh_racer(feet, context.terrain, map_state);
  player.input = input;
  player.respawn_ticks = 0;
}

void restart_run(const TickContext& context, Seat seat) {
  clear_run(context.state.racers[seat]);
  remove_projectiles(context, seat);
  place_racer(context, seat, *context.terrain.map().start, {});
  ++context.player(seat).life;
  context.emit(EventKind::run_reset, seat, context.player(seat).body.position);
}

/// A racer keeps its weapons, since the rest of the course may need them.
void return_to_checkpoint(const TickContext& context, Seat seat) {
  const Racer& racer = context.state.racers[seat];
  Player& player = context.player(seat);
  const Loadout loadout = player.loadout;
  place_racer(context, seat, respawn_place(context.terrain.map(), racer.next_checkpoint),
              {context.now - racer.started_at, racer.touched});
  player.loadout = loadout;
  ++player.life;
  context.emit(EventKind::run_resumed, seat, player.body.position);
}

void finish_run(const TickContext& context, Seat seat, int ticks) {
  Racer& racer = context.state.racers[seat];
  racer.stage = RunStage::finished;
  racer.last_ticks = ticks;
  if (racer.best_ticks == 0 || ticks < racer.best_ticks) {
    racer.best_ticks = ticks;
    racer.best_at = context.now;
    racer.best_splits = racer.splits;
  }
  ++context.player(seat).score.points;
  context.emit(EventKind::run_finished, seat, context.player(seat).body.position).amount = ticks;
}

void pass_gates(const TickContext& context, Seat seat, Vec2 before) {
  const Map& map = context.terrain.map();
  const Body& body = context.player(seat).body;
  Racer& racer = context.state.racers[seat];
  const int ticks = run_ticks(racer, context.now);
  while (racer.stage == RunStage::running &&
         passed_through(gate_box(map, racer.next_checkpoint), before, body)) {
    if (racer.next_checkpoint == std::ssize(map.checkpoints))
      return finish_run(context, seat, ticks);
    context.emit(EventKind::checkpoint_passed, seat, body.position).amount = racer.next_checkpoint;
    racer.splits[racer.next_checkpoint++] = ticks;
  }
}

/// Runs `simulate_tick` by the racer's own clock.
void move_racer(const TickContext& context, Seat seat) {
  WorldState& state = context.state;
  Racer& racer = state.racers[seat];
  std::vector<Projectile> own;
  for (Projectile shot : state.projectiles) {
    shot.fired_at -= racer.started_at;
    if (shot.owner == seat) own.push_back(shot);
  }
  std::erase_if(state.projectiles, [&](const Projectile& shot) { return shot.owner == seat; });

  RacerHooks hooks(context, seat);
  Surroundings around{{context.now - 1 - racer.started_at, racer.touched}};
  simulate_tick(state.players, own, context.terrain, around, hooks);
  racer.touched = around.map_state.touched;

  for (Projectile& shot : own) shot.fired_at += racer.started_at;
  state.projectiles.insert(state.projectiles.end(), own.begin(), own.end());
}

void tick_racer(const TickContext& context, Seat seat) {
  Player& player = context.player(seat);
  Racer& racer = context.state.racers[seat];
  if (player.input.holds(button::restart) ||
      (racer.stage == RunStage::running && run_ticks(racer, context.now) > max_run_ticks)) {
    if (racer.stage != RunStage::ready || !player.alive) restart_run(context, seat);
    return;
  }
  if (racer.stage == RunStage::ready && player.alive && player.input.buttons != 0) {
    racer.stage = RunStage::running;
    racer.started_at = context.now - 1;
    context.emit(EventKind::run_started, seat, player.body.position);
  }
  const Vec2 before = player.body.position;
  if (racer.stage != RunStage::ready) move_racer(context, seat);
  if (context.frozen()) return;

  if (player.alive && racer.stage != RunStage::ready) {
    const Map& map = context.terrain.map();
    take_course_pickups(player, before, map, [&](int index) {
      context.emit(EventKind::picked_up, seat, map.pickups[index].position).amount = index;
    });
    pass_gates(context, seat, before);
  } else if (!player.alive && player.respawn_ticks == 0) {
    // Before the first checkpoint there is nothing to keep, and a new run is the better one.
    const bool goes_on = racer.stage == RunStage::running && racer.next_checkpoint > 0;
    (goes_on ? return_to_checkpoint : restart_run)(context, seat);
  }
}

bool is_racing(const WorldState& state, Seat seat) {
  return state.racer(seat) != nullptr && plays(state.players[seat]);
}

}  // namespace

int run_ticks(const Racer& racer, Tick now) {
  if (racer.stage == RunStage::finished) return racer.last_ticks;
  if (racer.stage == RunStage::ready) return 0;
  return int(std::clamp<Tick>(now - racer.started_at, 0, max_run_ticks + 1));
}

MapState map_state_of(const WorldState& state, Seat seat) {
  const Racer* racer = state.racer(seat);
  if (racer == nullptr) return state.map_state;
  if (racer->stage == RunStage::ready) return {};
  return {std::max<Tick>(state.tick() - racer->started_at, 0), racer->touched};
}

std::string race_time_text(int ticks) {
  const int hundredths = int((std::int64_t(ticks) * 100 + ticks_per_second / 2) / ticks_per_second);
  const int seconds = hundredths / 100;
  if (seconds < 60) return fmt::format("{}.{:02}", seconds, hundredths % 100);
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths % 100);
}

void enter_race(const TickContext& context, Seat seat) {
  context.state.racers.resize(context.state.players.size());
  Racer& racer = context.state.racers[seat];
  if (context.player(seat).score.points == 0) racer = {};
  clear_run(racer);
  place_racer(context, seat, *context.terrain.map().start, {});
}

void simulate_race(const TickContext& context) {
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (is_racing(context.state, seat)) tick_racer(context, seat);
  }
  context.state.map_state.tick = context.now;
}

void predict_race(const TickContext& context, Seat seat) {
  std::vector<Event>& events = context.events;
  const auto first = std::ssize(events);
  if (is_racing(context.state, seat)) tick_racer(context, seat);
  context.state.map_state.tick = context.now;
  const auto is_servers = [](const Event& event) { return !traits(event.kind).predicted; };
  events.erase(std::remove_if(events.begin() + first, events.end(), is_servers), events.end());
}

std::optional<std::string> lacks_course(const Map& map) {
  if (is_course(map)) return {};
  return map.start ? "a goal" : map.goal ? "a start" : "a start and a goal";
}

void begin_race(const TickContext& context) {
  // Instagib takes nothing away, so that every run on a course is the same contest.
  std::ranges::fill(context.state.pickups_ready_at, context.state.tick());
}

void abandon_run(const TickContext& context, Seat /*scorer*/, Seat victim, int /*points*/) {
  if (context.state.racer(victim) != nullptr) clear_run(context.state.racers[victim]);
}

Lead fastest_racer(const WorldState& state) {
  const std::vector<Seat> seats = ranking(state);
  const Racer* first = seats.empty() ? nullptr : state.racer(seats.front());
  if (first == nullptr || first->best_ticks == 0) return {};
  Lead lead{state.players[seats.front()].score.points, seats.front()};
  for (const Seat seat : seats) lead.score = std::min(lead.score, state.players[seat].score.points);
  return lead;
}

}  // namespace rb
