// Plays the bots of a race. Each is told only of its own run, and they share the time to think.
#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "bots/race/race_bot.h"
#include "game/world/world.h"

namespace rb::server {

class RaceDirector {
 public:
  /// The world must be playing a race.
  explicit RaceDirector(const World& world);

  /// The bot's buttons for the next tick. `skill` is from 1 to 5. Another `seed` than last time
  /// means that another bot has taken the seat.
  Input think(const World& world, Seat seat, std::uint64_t seed, float skill);

 private:
  struct SeatedBot {
    std::uint64_t seed;
    race::RaceBot bot;
  };

  std::shared_ptr<race::CourseField> field_;
  std::map<Seat, SeatedBot> bots_;
};

}  // namespace rb::server
