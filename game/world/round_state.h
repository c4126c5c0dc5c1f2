// The state of a match that is played in rounds.
#pragma once

#include "game/map/map.h"
#include "game/movement/step.h"
#include "game/simulation/zone.h"

namespace rb {

struct RoundState {
  int number = 0;  ///< From 1. It is 0 in other modes, and while there is nobody to play against.
  Tick starts_at = never;  ///< Until then nobody can move.
  Tick ended_at = never;   ///< `never` until the round is decided.
  /// Of a round that has ended. With neither set, it was drawn.
  Seat winner = no_seat;
  Team winning_team = Team::none;
  Zone zone;

  bool under_way() const { return number > 0 && ended_at == never; }
  friend bool operator==(const RoundState&, const RoundState&) = default;
};

}  // namespace rb
