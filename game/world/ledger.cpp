#include "game/world/ledger.h"

#include "game/world/flags.h"
#include "game/world/game_mode.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

bool are_enemies(const Stage& stage, Seat a, Seat b) {
  return a != no_seat && a != b && !are_allies(stage.player(a), stage.player(b));
}

Event& announce(const Stage& stage, EventKind kind, Seat actor, const Harm& harm) {
  const Body& body = stage.player(harm.victim).body;
  Event& event = stage.emit(kind, actor, body.centre());
  event.target = harm.victim;
  event.cause = harm.cause;
  event.weapon = harm.weapon;
  event.aim = aim_along(harm.cause == Cause::weapon ? harm.blow.push : Vec2{0, -1});
  return event;
}

}  // namespace

void Ledger::deal(const Stage& stage, const Harm& harm) {
  if (!suffer(stage, harm)) return;
  if (harm.cause <= Cause::fall) {
    announce(stage, EventKind::hurt, harm.attacker, harm).amount = harm.blow.damage;
  }
  if (are_enemies(stage, harm.attacker, harm.victim)) note_hit(stage, harm);
  Player& victim = stage.player(harm.victim);
  if (victim.vitals.health > 0) return;
  if (stage.frozen()) {
    announce(stage, EventKind::died, no_seat, harm);
  } else {
    settle_death(stage, harm);
  }
  drop_flag(stage, harm.victim);
  lay_down(victim);
  accounts_[harm.victim] = {};
}

void Ledger::note_push(const Stage& stage, Seat attacker, Seat victim) {
  if (!are_enemies(stage, attacker, victim)) return;
  accounts_[victim].pusher = attacker;
  accounts_[victim].pushed_at = stage.now;
}

void Ledger::forget(Seat seat) {
  accounts_[seat] = {};
  deeds_[seat] = {};
  for (Account& account : accounts_) {
    account.wounds[seat] = {};
    if (account.pusher == seat) account.pusher = no_seat;
  }
}

void Ledger::note_hit(const Stage& stage, const Harm& harm) {
  Score& score = stage.player(harm.attacker).score;
  score.damage_dealt += harm.blow.damage;
  Tick& counted = deeds_[harm.attacker].last_hit_fired_at;
  if (counted != harm.fired_at) ++score.hits;
  counted = harm.fired_at;

  Wound& wound = accounts_[harm.victim].wounds[harm.attacker];
  if (stage.now - wound.at > match_tuning.assist_ticks) wound.damage = 0;
  wound = {stage.now, wound.damage + harm.blow.damage};
  note_push(stage, harm.attacker, harm.victim);
}

Seat Ledger::culprit(const Stage& stage, const Harm& harm) const {
  if (harm.cause == Cause::weapon) return harm.attacker == harm.victim ? no_seat : harm.attacker;
  const Account& account = accounts_[harm.victim];
  return stage.now - account.pushed_at <= match_tuning.credit_ticks ? account.pusher : no_seat;
}

void Ledger::settle_death(const Stage& stage, const Harm& harm) {
  const Seat killer = culprit(stage, harm);
  announce(stage, EventKind::died, killer, harm);
  Score& score = stage.player(harm.victim).score;
  ++score.deaths;
  score.streak = 0;
  if (killer == no_seat && harm.cause != Cause::weapon) ++score.hazard_deaths;

  const bool frag = are_enemies(stage, killer, harm.victim);
  game_mode(stage.rules.mode)
      .score_death(stage, killer == no_seat ? harm.victim : killer, harm.victim, frag ? 1 : -1);
  if (!frag) return;
  award_frag(stage, killer);
  award_assists(stage, killer, harm.victim);
}

void Ledger::award_frag(const Stage& stage, Seat killer) {
  Player& player = stage.player(killer);
  Score& score = player.score;
  ++score.frags;
  if (player.alive) {
    score.best_streak = std::max(score.best_streak, ++score.streak);
    if (score.streak % match_tuning.streak_step == 0) {
      stage.emit(EventKind::streak, killer, player.body.centre()).amount = score.streak;
    }
  }
  Deeds& deeds = deeds_[killer];
  if (stage.now - deeds.last_frag > match_tuning.multi_kill_ticks) deeds.quick_frags = 0;
  deeds.last_frag = stage.now;
  if (++deeds.quick_frags > 1) {
    stage.emit(EventKind::multi_kill, killer, player.body.centre()).amount = deeds.quick_frags;
  }
}

void Ledger::award_assists(const Stage& stage, Seat killer, Seat victim) {
  const Account& account = accounts_[victim];
  for (Seat seat = 0; seat < stage.seats(); ++seat) {
    const Wound& wound = account.wounds[seat];
    if (seat == killer || wound.damage < match_tuning.assist_damage ||
        stage.now - wound.at > match_tuning.assist_ticks) {
      continue;
    }
    ++stage.player(seat).score.assists;
    stage.emit(EventKind::assisted, seat, stage.player(victim).body.centre()).target = victim;
  }
}

}  // namespace rb
