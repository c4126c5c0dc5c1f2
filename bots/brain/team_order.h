// What a team-mate has asked a bot to do.
#pragma once

#include "game/movement/step.h"

namespace rb::brain {

struct TeamOrder {
  enum class Kind : std::uint8_t { attack, defend, follow };
  Kind kind = Kind::attack;
  Seat from = no_seat;  ///< Who gave it, and so whom to follow.

  friend bool operator==(const TeamOrder&, const TeamOrder&) = default;
};

}  // namespace rb::brain
