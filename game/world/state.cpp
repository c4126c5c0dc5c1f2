#include "game/world/state.h"

#include <tuple>

#include "engine/core/hash.h"
#include "game/world/tick_context.h"

namespace rb {
namespace {

/// Adding zero turns -0 into 0, which it equals.
void put(ByteWriter& out, float value) { out.put(value + 0.0F); }
void put(ByteWriter& out, Scalar auto value) { out.put(value); }
void put(ByteWriter& out, Vec2 value) { out.put(value.x + 0.0F, value.y + 0.0F); }
void put_all(ByteWriter& out, auto... values) { (put(out, values), ...); }

void put_player(ByteWriter& out, const Player& player) {
  put_all(out, player.present, player.spectating, player.alive, player.known, player.team,
          player.life, player.respawn_ticks);
  for_each_field(player.body, [&](auto field) { put(out, field); });
  out.put(player.input.buttons, player.input.aim.tenths, player.input.rewind);
  const Loadout& loadout = player.loadout;
  out.put(loadout.held, loadout.owned, loadout.cooldown_ticks, loadout.reload_ticks,
          loadout.endless);
  out.put_bytes(loadout.magazine);
  out.put_bytes(loadout.reserve);
  const Vitals& vitals = player.vitals;
  out.put(vitals.health, vitals.armor, vitals.power_ticks, vitals.shield_ticks);
  const Score& score = player.score;
  out.put(score.points, score.frags, score.deaths, score.hazard_deaths, score.assists,
          score.captures, score.shots, score.hits, score.hooks, score.damage_dealt, score.streak,
          score.best_streak);
  out.put_text(player.identity.name);
  out.put(player.identity.colour, player.identity.accent, player.identity.bot);
}

void put_racer(ByteWriter& out, const Racer& racer) {
  out.put(racer.stage, racer.next_checkpoint, racer.started_at, racer.last_ticks, racer.best_ticks,
          racer.best_at);
  for (const Splits* splits : {&racer.splits, &racer.best_splits}) {
    for (const int split : *splits) out.put(split);
  }
  for (const Tick touched : racer.touched) out.put(touched);
}

void put_outbreak(ByteWriter& out, const WorldState& state) {
  for (const Walker& walker : state.walkers) {
    out.put(walker.kind);
    if (walker.kind == WalkerKind::none) continue;
    const Body& body = walker.body;
    put_all(out, body.position, body.velocity, body.stance, walker.health, walker.dazed_ticks,
            walker.hauler, walker.hauled_at);
  }
  const OutbreakState& outbreak = state.outbreak;
  const Helicopter& helicopter = outbreak.helicopter;
  put_all(out, outbreak.civilians, outbreak.quota, outbreak.rescued, outbreak.infected,
          outbreak.dead, outbreak.zombies, helicopter.status, helicopter.landing, helicopter.began,
          helicopter.ends, helicopter.load, helicopter.capacity, helicopter.flights_left);
}

void put_round(ByteWriter& out, const RoundState& round) {
  put_all(out, round.number, round.starts_at, round.ended_at, round.winner, round.winning_team,
          round.zone.centre, round.zone.first_radius, round.zone.closes_from, round.zone.closed_at);
}

/// Lower is better. Outside a race it is the same for everybody.
std::tuple<bool, int, Tick> race_rank(const Racer* racer) {
  if (racer == nullptr) return {true, 0, 0};
  if (racer->best_ticks == 0) return {true, -racer->next_checkpoint, 0};
  return {false, racer->best_ticks, racer->best_at};
}

}  // namespace

std::vector<Seat> ranking(const WorldState& state) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < Seat(state.players.size()); ++seat) {
    if (plays(state.players[seat])) seats.push_back(seat);
  }
  std::ranges::sort(seats, {}, [&](Seat seat) {
    const Score& score = state.players[seat].score;
    return std::tuple(race_rank(state.racer(seat)), -score.points, -score.frags, score.deaths,
                      seat);
  });
  return seats;
}

std::uint64_t state_hash(const WorldState& state) {
  ByteWriter out;
  out.put(state.tick(), state.phase, state.phase_began, state.phase_ends, state.team_scores[0],
          state.team_scores[1], state.winner, state.winning_team);
  out.put(std::uint32_t(state.players.size()), std::uint32_t(state.projectiles.size()));
  for (const Tick touched : state.map_state.touched) out.put(touched);
  for (const Player& player : state.players) put_player(out, player);
  for (const Projectile& shot : state.projectiles) {
    put_all(out, shot.position, shot.velocity, shot.fired_at, shot.owner, shot.weapon,
            shot.powered);
  }
  for (const Tick ready_at : state.pickups_ready_at) out.put(ready_at);
  for (const Flag& flag : state.flags) {
    put_all(out, flag.team, flag.place, flag.carrier, flag.position, flag.fall_speed,
            flag.returns_at);
  }
  for (const Racer& racer : state.racers) put_racer(out, racer);
  if (!state.walkers.empty()) put_outbreak(out, state);
  if (state.round.number > 0) put_round(out, state.round);
  return hash_bytes(out.bytes());
}

}  // namespace rb
