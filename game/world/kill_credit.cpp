#include "game/world/kill_credit.h"

#include "game/world/flags.h"
#include "game/world/game_mode.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

bool are_enemies(const TickContext& context, Seat a, Seat b) {
  return a != no_seat && a != b && !are_allies(context.player(a), context.player(b));
}

Event& announce(const TickContext& context, EventKind kind, Seat actor, const Damage& harm) {
  const Body& body = context.player(harm.victim).body;
  Event& event = context.emit(kind, actor, body.centre());
  event.target = harm.victim;
  event.cause = harm.cause;
  event.weapon = harm.weapon;
  event.aim = aim_along(harm.cause == Cause::weapon ? harm.hit.push : Vec2{0, -1});
  return event;
}

}  // namespace

void KillCredit::deal(const TickContext& context, const Damage& harm) {
  if (!apply_damage(context, harm)) return;
  if (harm.cause <= Cause::fall) {
    announce(context, EventKind::hurt, harm.attacker, harm).amount = harm.hit.damage;
  }
  if (are_enemies(context, harm.attacker, harm.victim)) note_hit(context, harm);
  Player& victim = context.player(harm.victim);
  if (victim.vitals.health > 0) return;
  if (context.frozen()) {
    announce(context, EventKind::died, no_seat, harm);
  } else {
    settle_death(context, harm);
  }
  drop_flag(context, harm.victim);
  kill_player(victim);
  accounts_[harm.victim] = {};
}

void KillCredit::note_push(const TickContext& context, Seat attacker, Seat victim) {
  if (!are_enemies(context, attacker, victim)) return;
  accounts_[victim].pusher = attacker;
  accounts_[victim].pushed_at = context.now;
}

void KillCredit::forget(Seat seat) {
  accounts_[seat] = {};
  deeds_[seat] = {};
  for (Account& account : accounts_) {
    account.wounds[seat] = {};
    if (account.pusher == seat) account.pusher = no_seat;
  }
}

void KillCredit::note_hit(const TickContext& context, const Damage& harm) {
  Score& score = context.player(harm.attacker).score;
  score.damage_dealt += harm.hit.damage;
  Tick& counted = deeds_[harm.attacker].last_hit_fired_at;
  if (counted != harm.fired_at) ++score.hits;
  counted = harm.fired_at;

  Wound& wound = accounts_[harm.victim].wounds[harm.attacker];
  if (context.now - wound.at > match_tuning.assist_ticks) wound.damage = 0;
  wound = {context.now, wound.damage + harm.hit.damage};
  note_push(context, harm.attacker, harm.victim);
}

Seat KillCredit::culprit(const TickContext& context, const Damage& harm) const {
  if (harm.cause == Cause::weapon) return harm.attacker == harm.victim ? no_seat : harm.attacker;
  const Account& account = accounts_[harm.victim];
  return context.now - account.pushed_at <= match_tuning.credit_ticks ? account.pusher : no_seat;
}

void KillCredit::settle_death(const TickContext& context, const Damage& harm) {
  const Seat killer = culprit(context, harm);
  announce(context, EventKind::died, killer, harm);
  Score& score = context.player(harm.victim).score;
  ++score.deaths;
  score.streak = 0;
  if (killer == no_seat && harm.cause != Cause::weapon) ++score.hazard_deaths;

  const bool frag = are_enemies(context, killer, harm.victim);
  game_mode(context.rules.mode)
      .score_death(context, killer == no_seat ? harm.victim : killer, harm.victim, frag ? 1 : -1);
  if (!frag) return;
  award_frag(context, killer);
  award_assists(context, killer, harm.victim);
}

void KillCredit::award_frag(const TickContext& context, Seat killer) {
  Player& player = context.player(killer);
  Score& score = player.score;
  ++score.frags;
  if (player.alive) {
    score.best_streak = std::max(score.best_streak, ++score.streak);
    if (score.streak % match_tuning.streak_step == 0) {
      context.emit(EventKind::streak, killer, player.body.centre()).amount = score.streak;
    }
  }
  Deeds& deeds = deeds_[killer];
  if (context.now - deeds.last_frag > match_tuning.multi_kill_ticks) deeds.quick_frags = 0;
  deeds.last_frag = context.now;
  if (++deeds.quick_frags > 1) {
    context.emit(EventKind::multi_kill, killer, player.body.centre()).amount = deeds.quick_frags;
  }
}

void KillCredit::award_assists(const TickContext& context, Seat killer, Seat victim) {
  const Account& account = accounts_[victim];
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    const Wound& wound = account.wounds[seat];
    if (seat == killer || wound.damage < match_tuning.assist_damage ||
        context.now - wound.at > match_tuning.assist_ticks) {
      continue;
    }
    ++context.player(seat).score.assists;
    context.emit(EventKind::assisted, seat, context.player(victim).body.centre()).target = victim;
  }
}

}  // namespace rb
