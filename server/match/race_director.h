// Plays the bots of a race. Each is told only of its own run, and they share the time to think.
#pragma once

#include <memory>

#include "bots/race/course_field.h"
#include "game/world/world.h"

namespace rb::server {

struct Bot;

class RaceDirector {
 public:
  /// The world must be playing a race.
  explicit RaceDirector(const World& world);

  /// The bot's buttons for the next tick. `skill` is from 1 to 5.
  Input think(const World& world, Seat seat, Bot& bot, float skill) const;

 private:
  std::shared_ptr<race::CourseField> field_;
};

}  // namespace rb::server
