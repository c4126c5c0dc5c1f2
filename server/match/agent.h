// A player from outside the game, which is given a bot's senses and answers with buttons.
#pragma once

#include "game/movement/step.h"
#include "game/world/rules.h"

namespace rb::brain {
struct Observation;
}

namespace rb::server {

class Agent {
 public:
  virtual ~Agent() = default;

  /// The match has seated it. The same agent may go on to sit in later matches.
  virtual void begin_match(Seat seat, const Rules& rules, const Map& map) = 0;
  /// A line of a player's chat.
  virtual void hear(Seat from, std::string_view text, bool team_only) = 0;
  /// Called once for each tick, before `answer`.
  virtual void tell(const brain::Observation& observation) = 0;
  /// The buttons to hold and the aim to turn toward. Throws Error to be unseated.
  virtual Input answer() = 0;
  /// A live agent never keeps the game waiting. It is told of each tick as soon as the one before
  /// has ended, so that it has the time between them to think.
  virtual bool live() const = 0;
};

}  // namespace rb::server
