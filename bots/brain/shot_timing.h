// Learns when each opponent is easy to hit, so that a slow weapon can wait for such a moment. One
// who hops is easiest in the air, and one who swings is easiest on the ground.
#pragma once

#include <array>

#include "bots/brain/brain_context.h"

namespace rb::brain {

class ShotTiming {
 public:
  /// Call it whenever the bot's vision is new. It checks the forecast that an earlier sight of the
  /// target gave against where the target went.
  void watch(const BrainContext& context);

  /// Whether a shot now is nearly as likely to hit the target as one at any other moment.
  bool is_good_moment(const Track& target) const;

 private:
  enum class Motion : std::uint8_t { on_ground, rising, near_top, falling, on_rope };
  static constexpr int motion_count = 5;
  static Motion motion_of(const Body& body);

  struct Habit {
    float foreseen = 0.7F;  ///< The recent share of forecasts from this motion that came true.
    float share = 0;        ///< Of the opponent's recent time that it spent in this motion.
  };
  struct Sight {
    Body body;
    Tick tick = never;
    Seat seat = no_seat;
  };

  std::array<std::array<Habit, motion_count>, max_seats> habits_{};
  std::array<Sight, 5> sights_{};  ///< The last few, which span about a reaction time.
  std::size_t next_sight_ = 0;
};

}  // namespace rb::brain
