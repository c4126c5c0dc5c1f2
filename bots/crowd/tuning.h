// The numbers behind what civilians and zombies decide. Tiles, and ticks where the name says so.
#pragma once

#include "engine/core/tick.h"

namespace rb::crowd {

struct CrowdTuning {
  int look_ticks = 6;  ///< Between one walker's looks around; walkers take turns.
  int longest_trip_ticks = to_ticks(12);
  int least_pause_ticks = to_ticks(0.5);  ///< After a calm walk.
  int most_pause_ticks = to_ticks(3);

  float fright_range = 6;  ///< A civilian panics at a zombie in sight that is this near.
  int stirring_ticks =
      to_ticks(1);         ///< A dazed zombie frightens nobody until this long before it can bite.
  int refuge_choices = 8;  ///< Places that it thinks of running to.
  int least_flight_ticks = to_ticks(1);
  int most_flight_ticks = to_ticks(3);
  float helicopter_range = 30;
  /// That one look notices the helicopter, so that a crowd does not set off all at once.
  float notice_chance = 0.08F;
  float queue_spread = 1.2F;  ///< How far from the landing place a civilian waits.

  float lunge_range = 4;  ///< A zombie turns on a player who stands this near.
  int hunt_ticks = to_ticks(12);
  int most_zombie_pause_ticks = to_ticks(6);
};

inline constexpr CrowdTuning crowd_tuning;

}  // namespace rb::crowd
