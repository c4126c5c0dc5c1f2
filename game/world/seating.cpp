#include "game/world/seating.h"

#include <utility>

#include "engine/core/text.h"
#include "game/world/flags.h"
#include "game/world/player_rules.h"
#include "game/world/race.h"
#include "game/world/rounds.h"
#include "game/world/spawning.h"

namespace rb {
namespace {

Identity cleaned(Identity identity) {
  identity.name = clean_text(identity.name, max_name_bytes);
  identity.colour &= 0xFFFFFF;
  identity.accent &= 0xFFFFFF;
  return identity;
}

/// Takes the player and its projectiles out of play, counting no death. A player who was dead
/// already still waits to respawn.
void withdraw(const TickContext& context, Seat seat, KillCredit& credit) {
  drop_flag(context, seat);
  kill(context.player(seat));
  remove_projectiles(context, seat);
  credit.forget(seat);
}

/// For a player who chooses to spectate or to change team. That is a death, with the usual wait to
/// respawn, unless the player has only just spawned and stands safely behind its shield.
void give_up(const TickContext& context, Seat seat, KillCredit& credit) {
  const Player& player = context.player(seat);
  if (player.vitals.shield_ticks == 0 || !player.body.grounded()) credit.forfeit(context, seat);
  withdraw(context, seat, credit);
}

}  // namespace

void Seating::apply(const TickContext& context, const Command& command, KillCredit& credit) {
  const Seat seat = command.seat;
  if (seat < 0 || seat >= max_seats || command.team > Team::blue) return;
  if (context.state.player(seat) == nullptr) {
    if (command.kind == Command::Kind::join) join(context, command);
    return;
  }
  Player& player = context.player(seat);
  const Map& map = context.terrain.map();
  switch (command.kind) {
    case Command::Kind::leave:
      if (credit.has_attacker(context, seat)) credit.forfeit(context, seat);
      withdraw(context, seat, credit);
      // The count of lives goes on, so that nothing aimed at this player hits the next one.
      player.life = std::exchange(player, {}).life;
      places_[seat].reset();
      if (context.state.winner == seat) context.state.winner = no_seat;
      break;
    case Command::Kind::spectate:
      give_up(context, seat, credit);
      player.spectating = true;
      player.team = Team::none;
      break;
    case Command::Kind::play:
      play(context, seat, command.team, false, credit);
      break;
    case Command::Kind::rename:
      player.identity = cleaned(command.identity);
      break;
    case Command::Kind::place:
      if (!Box{{}, {float(map.width), float(map.height)}}.contains(command.position)) break;
      places_[seat] = command.position;
      if (player.spectating) break;
      withdraw(context, seat, credit);
      spawn(context, seat);
      break;
    case Command::Kind::emote:
      if (!player.alive || int(command.emote) >= emote_count) break;
      context.emit(EventKind::emote, seat, player.body.centre()).amount = int(command.emote);
      break;
    default:
      break;
  }
}

void Seating::tick(const TickContext& context, KillCredit& credit) {
  if (const Seat seat = teams_.one_too_many(context); seat != no_seat) {
    play(context, seat, rival_of(context.player(seat).team), true, credit);
  }
  if (is_finished(context.state.phase) || !may_spawn(context, false)) return;
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    const Player& player = context.player(seat);
    if (plays(player) && !player.alive && player.respawn_ticks == 0) spawn(context, seat);
  }
}

void Seating::restart(const TickContext& context, KillCredit& credit) {
  for (Player& player : context.state.players) player.score = {};
  respawn_all(context, credit);
}

void Seating::respawn_all(const TickContext& context, KillCredit& credit) {
  for (Seat seat = 0; seat < context.seats(); ++seat) withdraw(context, seat, credit);
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    if (plays(context.player(seat))) spawn(context, seat);
  }
}

void Seating::join(const TickContext& context, const Command& command) {
  if (command.seat >= context.seats()) context.state.players.resize(command.seat + 1);
  Player& player = context.player(command.seat);
  player.present = true;
  player.identity = cleaned(command.identity);
  teams_.enlist(context, command.seat, command.team);
  if (may_spawn(context, true)) spawn(context, command.seat);
}

void Seating::play(const TickContext& context, Seat seat, Team team, bool balancing,
                   KillCredit& credit) {
  Player& player = context.player(seat);
  const Team before = player.team;
  teams_.enlist(context, seat, team);
  if (!player.spectating && player.team == before) return;
  // The death is scored while the player still belongs to the old team.
  const Team after = std::exchange(player.team, before);
  if (balancing) {
    withdraw(context, seat, credit);
  } else {
    give_up(context, seat, credit);
  }
  player.team = after;
  player.spectating = false;
  if (player.team != before) {
    Event& event = context.emit(EventKind::team_changed, seat, player.body.position);
    event.team = player.team;
    event.amount = int(balancing);
  }
  if ((balancing || player.respawn_ticks == 0) && may_spawn(context, false)) spawn(context, seat);
}

void Seating::spawn(const TickContext& context, Seat seat) {
  spawn_at(context, seat, places_[seat] ? *places_[seat] : choose_spawn(context, seat, random_));
  if (is_race(context.rules.mode)) enter_race(context, seat);
}

}  // namespace rb
