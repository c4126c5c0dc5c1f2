// The numbers behind an outbreak's rules. How walkers think is tuned in bots/crowd.
#pragma once

#include <array>

#include "game/world/outbreak_state.h"

namespace rb {

struct DifficultyTuning {
  float quota_share;  ///< Of the civilians, which must be saved.
  int zombie_health;
  int first_zombies;  ///< A wave rises each time that the helicopter is called.
  int wave_growth;    ///< Each wave has this many more than the last.
};

struct OutbreakTuning {
  // clang-format off
  std::array<DifficultyTuning, difficulty_count> difficulties{{
      // quota  health  first  growth
      {0.6F,    100,    2,     2},
      {0.75F,   150,    2,     2},
      {0.75F,   175,    3,     3},
  }};
  // clang-format on
  int full_wave_civilians = 100;  ///< A smaller crowd gets smaller waves.

  int rising_ticks = to_ticks(8);    ///< A new zombie is harmless for this long.
  int feeding_ticks = to_ticks(10);  ///< A zombie stands still after it turns a civilian.
  int bite_ticks = to_ticks(1);      ///< And after it bites a player.
  Vec2 touch_range{0.5F, 1.1F};      ///< Between the feet of two bodies that touch.
  /// A charging zombie turns a civilian at its first touch. One that is only wandering takes this
  /// much health in each tick of touching, and a point comes back in each other tick, so a civilian
  /// can dart past one but not through many. Otherwise chance meetings would decide an outbreak on
  /// such crowded floors, and hunting would not matter.
  int touch_damage = 3;
  int civilian_health = 100;
  int bite_damage = 25;
  Vec2 bite_push{12, -9};  ///< Away from the zombie.

  /// A match ends when no crowd has come in this time, as when the graph has no floor for one.
  int longest_empty_ticks = to_ticks(30);

  int flights = 9;
  float load_share = 0.1F;  ///< Of the civilians, which one flight has room for.
  int coming_ticks = to_ticks(14);
  int boarding_ticks = to_ticks(13);
  int leaving_ticks = to_ticks(3);
  int ticks_per_boarder = 20;
  Vec2 boarding_range{1.5F, 2.5F};  ///< From the landing place, either way.

  int haul_credit_ticks =
      to_ticks(4);  ///< A civilian who boards this soon after a pull was hauled.
  int rescue_points = 3;

  constexpr const DifficultyTuning& at(Difficulty level) const {
    return difficulties.at(std::size_t(level));
  }
};

inline constexpr OutbreakTuning outbreak_tuning;

}  // namespace rb
