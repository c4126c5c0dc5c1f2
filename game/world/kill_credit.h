// Remembers who hurt whom, and turns damage into frags, assists, streaks and their events.
#pragma once

#include <array>

#include "game/world/tick_context.h"

namespace rb {

class KillCredit {
 public:
  /// Deals the damage, and scores the death if it kills.
  void deal(const TickContext& context, const Damage& damage);
  /// The attacker moved the victim, and so gets the frag if the map kills the victim soon.
  void note_push(const TickContext& context, Seat attacker, Seat victim);
  /// Kills a living player who leaves the field, so that leaving never escapes a death. Whoever hit
  /// or pulled the player lately gets the frag.
  void forfeit(const TickContext& context, Seat seat);

  /// Whether an enemy would get the frag if the player died to the map now.
  bool has_attacker(const TickContext& context, Seat seat) const;

  /// Forgets all damage by and to the seat.
  void forget(Seat seat);

 private:
  struct RecentDamage {
    Tick at = never;
    int damage = 0;
  };
  /// What has happened to a player in this life.
  struct VictimRecord {
    Seat pusher = no_seat;
    Tick pushed_at = never;
    std::array<RecentDamage, max_seats> damage_by;  ///< By attacker.
  };
  /// What a player has done lately; it outlasts a death, as a grenade does.
  struct AttackerRecord {
    Tick last_hit_fired_at = never;
    Tick last_frag = never;
    int quick_frags = 0;
  };

  void count_hit(const TickContext& context, const Damage& damage);
  void note_hit(const TickContext& context, const Damage& damage);
  Seat killer_of(const TickContext& context, const Damage& damage) const;
  void score_death(const TickContext& context, const Damage& damage);
  void award_frag(const TickContext& context, Seat killer);
  void award_assists(const TickContext& context, Seat killer, Seat victim);

  std::array<VictimRecord, max_seats> victims_;
  std::array<AttackerRecord, max_seats> attackers_;
};

}  // namespace rb
