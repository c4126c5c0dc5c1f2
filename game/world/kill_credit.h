// Who hurt whom: turns harm into frags, assists, streaks and the events that tell of them.
#pragma once

#include <array>

#include "game/world/actions.h"

namespace rb {

class KillCredit {
 public:
  /// Deals the harm, and settles the death if it kills.
  void deal(const TickContext& context, const Damage& harm);
  /// The attacker moved the victim, and so has a claim if the map kills them soon.
  void note_push(const TickContext& context, Seat attacker, Seat victim);
  /// Drops every claim by and on the seat.
  void forget(Seat seat);

 private:
  struct Wound {
    Tick at = never;
    int damage = 0;
  };
  /// What has happened to a player in this life.
  struct Account {
    Seat pusher = no_seat;
    Tick pushed_at = never;
    std::array<Wound, max_seats> wounds;  ///< By attacker.
  };
  /// What a player has done lately; it outlasts a death, as a grenade does.
  struct Deeds {
    Tick last_hit_fired_at = never;
    Tick last_frag = never;
    int quick_frags = 0;
  };

  void note_hit(const TickContext& context, const Damage& harm);
  Seat culprit(const TickContext& context, const Damage& harm) const;
  void settle_death(const TickContext& context, const Damage& harm);
  void award_frag(const TickContext& context, Seat killer);
  void award_assists(const TickContext& context, Seat killer, Seat victim);

  std::array<Account, max_seats> accounts_;
  std::array<Deeds, max_seats> deeds_;
};

}  // namespace rb
