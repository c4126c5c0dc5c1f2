#include "game/world/kill_credit.h"

#include "game/world/flags.h"
#include "game/world/game_mode.h"
#include "game/world/outbreak.h"
#include "game/world/player_rules.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

bool are_enemies(const TickContext& context, Seat a, Seat b) {
  return a != no_seat && a != b && !are_allies(context.player(a), context.player(b));
}

/// The other causes kill outright.
bool is_wound(Cause cause) {
  return cause == Cause::weapon || cause == Cause::fall || cause == Cause::bite ||
         cause == Cause::zone;
}

Event& announce(const TickContext& context, EventKind kind, Seat actor, const Damage& damage) {
  const Body& body = context.player(damage.victim).body;
  Event& event = context.emit(kind, actor, body.centre());
  event.target = damage.victim;
  event.cause = damage.cause;
  event.weapon = damage.weapon;
  event.aim = aim_along(damage.cause == Cause::weapon ? damage.hit.push : Vec2{0, -1});
  return event;
}

std::optional<KillerVitals> vitals_of_killer(const TickContext& context, Seat killer) {
  if (killer == no_seat) return {};
  const Player& player = context.player(killer);
  if (!player.alive) return KillerVitals{};
  return KillerVitals{std::uint8_t(player.vitals.health), std::uint8_t(player.vitals.armor)};
}

}  // namespace

void KillCredit::deal(const TickContext& context, const Damage& damage) {
  if (is_walker(damage.victim)) {
    if (hurt_walker(context, damage)) count_hit(context, damage);
    return;
  }
  if (!hurt_player(context, damage)) return;
  if (is_wound(damage.cause)) {
    announce(context, EventKind::hurt, damage.attacker, damage).amount = damage.hit.damage;
  }
  if (are_enemies(context, damage.attacker, damage.victim)) note_hit(context, damage);
  Player& victim = context.player(damage.victim);
  if (victim.vitals.health > 0) return;
  if (context.frozen()) {
    announce(context, EventKind::died, no_seat, damage);
  } else {
    score_death(context, damage);
  }
  drop_flag(context, damage.victim);
  kill_player(victim);
  victims_[damage.victim] = {};
}

void KillCredit::note_push(const TickContext& context, Seat attacker, Seat victim) {
  if (!are_enemies(context, attacker, victim)) return;
  victims_[victim].pusher = attacker;
  victims_[victim].pushed_at = context.now;
}

void KillCredit::forfeit(const TickContext& context, Seat seat) {
  deal(context, {seat, no_seat, {context.player(seat).vitals.health}, Cause::forfeit});
}

bool KillCredit::has_attacker(const TickContext& context, Seat seat) const {
  return killer_of(context, {.victim = seat, .cause = Cause::forfeit}) != no_seat;
}

void KillCredit::forget(Seat seat) {
  victims_[seat] = {};
  attackers_[seat] = {};
  for (VictimRecord& record : victims_) {
    record.damage_by[seat] = {};
    if (record.pusher == seat) record.pusher = no_seat;
  }
}

void KillCredit::count_hit(const TickContext& context, const Damage& damage) {
  Score& score = context.player(damage.attacker).score;
  score.damage_dealt += damage.hit.damage;
  Tick& counted = attackers_[damage.attacker].last_hit_fired_at;
  if (counted != damage.fired_at) ++score.hits;
  counted = damage.fired_at;
}

void KillCredit::note_hit(const TickContext& context, const Damage& damage) {
  count_hit(context, damage);
  RecentDamage& recent = victims_[damage.victim].damage_by[damage.attacker];
  if (context.now - recent.at > match_tuning.assist_ticks) recent.damage = 0;
  recent = {context.now, recent.damage + damage.hit.damage};
  note_push(context, damage.attacker, damage.victim);
}

Seat KillCredit::killer_of(const TickContext& context, const Damage& damage) const {
  if (damage.cause == Cause::weapon)
    return damage.attacker == damage.victim ? no_seat : damage.attacker;
  const VictimRecord& record = victims_[damage.victim];
  return context.now - record.pushed_at <= match_tuning.credit_ticks ? record.pusher : no_seat;
}

void KillCredit::score_death(const TickContext& context, const Damage& damage) {
  const Seat killer = killer_of(context, damage);
  announce(context, EventKind::died, killer, damage).killer = vitals_of_killer(context, killer);
  Score& score = context.player(damage.victim).score;
  ++score.deaths;
  score.streak = 0;
  const bool by_map = damage.cause != Cause::weapon && damage.cause != Cause::forfeit &&
                      damage.cause != Cause::bite;
  if (killer == no_seat && by_map) ++score.hazard_deaths;

  const bool frag = are_enemies(context, killer, damage.victim);
  game_mode(context.rules.mode)
      .score_death(context, killer == no_seat ? damage.victim : killer, damage.victim,
                   frag ? 1 : -1);
  if (!frag) return;
  award_frag(context, killer);
  award_assists(context, killer, damage.victim);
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
  AttackerRecord& record = attackers_[killer];
  if (context.now - record.last_frag > match_tuning.multi_kill_ticks) record.quick_frags = 0;
  record.last_frag = context.now;
  if (++record.quick_frags > 1) {
    context.emit(EventKind::multi_kill, killer, player.body.centre()).amount = record.quick_frags;
  }
}

void KillCredit::award_assists(const TickContext& context, Seat killer, Seat victim) {
  const VictimRecord& record = victims_[victim];
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    const RecentDamage& recent = record.damage_by[seat];
    if (seat == killer || recent.damage < match_tuning.assist_damage ||
        context.now - recent.at > match_tuning.assist_ticks) {
      continue;
    }
    ++context.player(seat).score.assists;
    context.emit(EventKind::assisted, seat, context.player(victim).body.centre()).target = victim;
  }
}

}  // namespace rb
