// Measures how long a bot is stuck, from its positions and shots, outside its brain.
#pragma once

#include <optional>
#include <vector>

#include "game/map/map.h"

namespace rb::server {

/// A bot is stuck in either of two ways. Once a spell of either kind outlasts its limit, the whole
/// spell counts. Beside a mover, door or hazard, that thing's period is added to the limit.
///
/// It is *blocked* while it has a destination, and neither comes a tile nearer to it nor reaches
/// ground that it has not yet crossed on the way, as a detour would. Giving the destination up and
/// standing about only pauses the spell.
///
/// It is *idle* while it stays in one place, bouncing or not, and fires no shot, whatever it wants.
class StuckMeter {
 public:
  static constexpr int blocked_limit_ticks = to_ticks(3);
  /// Longer than a wait in cover or in ambush.
  static constexpr int idle_limit_ticks = to_ticks(10);

  struct Sample {
    Vec2 feet;
    bool playing = true;  ///< Alive, in a phase where buttons work.
    int shots = 0;        ///< Fired so far.
    std::optional<Vec2> destination;
  };

  /// Call it on every tick.
  void watch(const Map& map, const Sample& sample);
  int stuck_ticks() const { return stuck_ticks_; }

 private:
  bool reaches_new_ground(Vec2 feet);
  void watch_progress(Vec2 feet, std::optional<Vec2> destination);
  void watch_activity(const Sample& sample);
  void count(std::vector<int>& ticks);

  std::optional<Vec2> destination_;
  float nearest_ = 0;
  std::vector<Vec2> trail_;
  int blocked_ticks_ = 0;

  std::optional<Box> area_;  ///< Around all positions since the bot last moved on.
  float counted_height_ = 0;
  int shots_ = 0;
  int idle_ticks_ = 0;

  /// The ticks of each present spell that are not counted yet, so that none is counted twice.
  std::vector<int> pending_blocked_;
  std::vector<int> pending_idle_;
  int now_ = 0;
  int stuck_ticks_ = 0;
};

}  // namespace rb::server
