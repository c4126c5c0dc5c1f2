// How often one opponent changes what it is doing, as learned by watching it.
#pragma once

#include <array>

#include "game/movement/body.h"

namespace rb::brain {

/// The ways in which a player can spoil a shot that was led.
enum class Dodge : std::uint8_t {
  turn,      ///< It reverses its sideways direction.
  jump,      ///< It leaves the ground.
  cut_jump,  ///< It lets go of jump while rising.
  let_go,    ///< It releases its rope.
};
inline constexpr int dodge_count = int(Dodge::let_go) + 1;

/// The one dodge besides a turn that is open to the body, now or when it next lands.
Dodge vertical_dodge(const Body& body);

class Habits {
 public:
  /// Learns from two sightings of the player that were `ticks` apart, with none missed in between.
  void watch(const Body& before, const Body& after, int ticks);
  /// The chance of the dodge on each tick on which it is possible.
  float rate(Dodge dodge) const { return counts_[int(dodge)].dodges / counts_[int(dodge)].ticks; }

 private:
  /// A stranger is supposed to dodge about twice a second.
  struct Count {
    float dodges = 1;
    float ticks = 30;
  };
  void count(Dodge dodge, bool happened, int ticks);

  std::array<Count, dodge_count> counts_{};
  int side_ = 0;  ///< The way that it last clearly moved.
};

}  // namespace rb::brain
