#include "game/world/seating.h"

#include "engine/core/text.h"
#include "game/world/flags.h"
#include "game/world/spawning.h"

namespace rb {
namespace {

Identity cleaned(Identity identity) {
  identity.name = clean_text(identity.name, max_name_bytes);
  identity.colour &= 0xFFFFFF;
  identity.accent &= 0xFFFFFF;
  return identity;
}

/// Takes the player off the field with all that is theirs, counting no death.
void withdraw(const Stage& stage, Seat seat, Ledger& ledger) {
  drop_flag(stage, seat);
  lay_down(stage.player(seat));
  stage.player(seat).respawn_ticks = 0;
  std::erase_if(stage.state.projectiles, [&](const Projectile& p) { return p.owner == seat; });
  ledger.forget(seat);
}

}  // namespace

void Seating::apply(const Stage& stage, const Command& command, Ledger& ledger) {
  const Seat seat = command.seat;
  if (seat < 0 || seat >= max_seats || command.team > Team::blue) return;
  if (stage.state.player(seat) == nullptr) {
    if (command.kind == Command::Kind::join) join(stage, command);
    return;
  }
  Player& player = stage.player(seat);
  const Map& map = stage.terrain.map();
  switch (command.kind) {
    case Command::Kind::leave:
      withdraw(stage, seat, ledger);
      // The count of lives goes on, so that nothing aimed at this player meets the next one.
      player = Player{.life = player.life};
      places_[seat].reset();
      if (stage.state.winner == seat) stage.state.winner = no_seat;
      break;
    case Command::Kind::spectate:
      withdraw(stage, seat, ledger);
      player.spectating = true;
      player.team = Team::none;
      break;
    case Command::Kind::play:
      play(stage, seat, command.team, false, ledger);
      break;
    case Command::Kind::rename:
      player.identity = cleaned(command.identity);
      break;
    case Command::Kind::place:
      if (!Box{{}, {float(map.width), float(map.height)}}.contains(command.position)) break;
      places_[seat] = command.position;
      if (player.spectating) break;
      withdraw(stage, seat, ledger);
      spawn(stage, seat);
      break;
    default:
      break;
  }
}

void Seating::tick(const Stage& stage, Ledger& ledger) {
  if (const Seat seat = teams_.one_too_many(stage); seat != no_seat) {
    play(stage, seat, rival_of(stage.player(seat).team), true, ledger);
  }
  if (stage.state.phase >= Phase::results) return;
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    const Player& player = stage.player(seat);
    if (plays(player) && !player.alive && player.respawn_ticks == 0) spawn(stage, seat);
  }
}

void Seating::restart(const Stage& stage, Ledger& ledger) {
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    withdraw(stage, seat, ledger);
    stage.player(seat).score = {};
  }
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    if (plays(stage.player(seat))) spawn(stage, seat);
  }
}

void Seating::join(const Stage& stage, const Command& command) {
  if (command.seat >= stage.seats()) stage.state.players.resize(command.seat + 1);
  Player& player = stage.player(command.seat);
  player.present = true;
  player.identity = cleaned(command.identity);
  teams_.enlist(stage, command.seat, command.team);
  spawn(stage, command.seat);
}

void Seating::play(const Stage& stage, Seat seat, Team team, bool balancing, Ledger& ledger) {
  Player& player = stage.player(seat);
  const Team before = player.team;
  teams_.enlist(stage, seat, team);
  if (!player.spectating && player.team == before) return;
  withdraw(stage, seat, ledger);
  player.spectating = false;
  if (player.team != before) {
    Event& event = stage.emit(EventKind::team_changed, seat, player.body.position);
    event.team = player.team;
    event.amount = int(balancing);
  }
  spawn(stage, seat);
}

void Seating::spawn(const Stage& stage, Seat seat) {
  spawn_at(stage, seat, places_[seat] ? *places_[seat] : choose_spawn(stage, seat, random_));
}

}  // namespace rb
