#include "game/world/rounds.h"

#include "engine/core/random.h"
#include "game/world/seating.h"

namespace rb {
namespace {

/// A side is a team or, without teams, one player.
struct Sides {
  int count = 0;
  Seat seat = no_seat;  ///< Of one of their players.
};

Sides sides_with(const WorldState& state, bool (*counts)(const Player&)) {
  Sides sides;
  std::array<bool, 2> seen{};
  for (Seat seat = 0; seat < Seat(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    if (!counts(player) || (player.team != Team::none && seen[team_index(player.team)])) continue;
    seen[team_index(player.team)] = true;
    sides = {sides.count + 1, seat};
  }
  return sides;
}

/// It closes on a spawn, since every player can get to one.
Zone new_zone(const TickContext& context, Tick starts_at) {
  const Map& map = context.terrain.map();
  Random random(state_hash(context.state));
  const Vec2 centre = body_box(map.spawns[random.below(int(map.spawns.size()))].position).centre();
  const Vec2 furthest{std::max(centre.x, float(map.width) - centre.x),
                      std::max(centre.y, float(map.height) - centre.y)};
  const Tick closes_from = starts_at + round_tuning.open_ticks;
  return {centre, length(furthest), closes_from, closes_from + round_tuning.closing_ticks};
}

void start_round(const TickContext& context) {
  RoundState& round = context.state.round;
  // The match's countdown serves for its first round.
  const Tick starts_at = context.state.phase == Phase::countdown
                             ? context.state.phase_ends
                             : context.now + round_tuning.freeze_ticks;
  round = {
      .number = round.number + 1, .starts_at = starts_at, .zone = new_zone(context, starts_at)};
  context.emit(EventKind::round_began, no_seat, {}).amount = round.number;
  context.state.pickups_ready_at.assign(context.state.pickups_ready_at.size(),
                                        context.rules.instagib ? pickup_absent : context.now);
  context.seating->respawn_all(context, *context.credit);
}

void end_round(const TickContext& context, Seat survivor) {
  RoundState& round = context.state.round;
  round.ended_at = context.now;
  if (survivor != no_seat && context.player(survivor).team != Team::none) {
    round.winning_team = context.player(survivor).team;
    ++context.state.team_scores[team_index(round.winning_team)];
  } else if (survivor != no_seat) {
    round.winner = survivor;
    ++context.player(survivor).score.points;
  }
  context.emit(EventKind::round_ended, round.winner, {}).team = round.winning_team;
}

void hurt_outsiders(const TickContext& context) {
  const Zone& zone = context.state.round.zone;
  const Tick closing = context.now - zone.closes_from;
  if (closing <= 0 || closing % round_tuning.zone_damage_ticks != 0) return;
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    const Player& player = context.player(seat);
    if (player.alive && !zone.holds(player.body.centre(), context.now)) {
      context.credit->deal(context, {seat, no_seat, {round_tuning.zone_damage}, Cause::zone});
    }
  }
}

}  // namespace

void begin_rounds(const TickContext& context) { context.state.round = {}; }

bool may_spawn(const TickContext& context, bool newcomer) {
  const RoundState& round = context.state.round;
  if (round.under_way())
    return context.now <= (newcomer ? round.zone.closes_from : round.starts_at);
  return context.now >= round.ended_at + round_tuning.pause_ticks;
}

void tick_rounds(const TickContext& context) {
  WorldState& state = context.state;
  if (state.phase == Phase::warmup || is_finished(state.phase)) return;
  RoundState& round = state.round;
  if (round.under_way()) {
    if (context.now <= round.starts_at) return;
    hurt_outsiders(context);
    const Sides alive = sides_with(state, [](const Player& player) { return player.alive; });
    if (alive.count < 2) end_round(context, alive.seat);
  } else if (context.now >= round.ended_at + round_tuning.pause_ticks &&
             sides_with(state, [](const Player& player) { return plays(player); }).count >= 2) {
    start_round(context);
  }
}

}  // namespace rb
