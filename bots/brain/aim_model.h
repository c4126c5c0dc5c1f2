// The hand on the mouse: it turns at a limited rate, overshoots, and is never quite steady.
#pragma once

#include "bots/brain/skill.h"
#include "engine/core/random.h"
#include "game/movement/aim.h"

namespace rb::brain {

class AimModel {
 public:
  explicit AimModel(std::uint64_t seed) : random_(seed) {}

  /// Lets the error wander for one tick. It grows with the range, in tiles, and with the speed at
  /// which shooter and target pass each other.
  void waver(const Skill& skill, float range, float speed);
  /// Where the bot takes the right aim to be.
  Aim misjudged(Aim right) const { return turned(right, int(error_ * spread_ * 10)); }
  /// One tick of turning.
  Aim turn(Aim from, Aim wanted, const Skill& skill);
  /// For a tick on which something else moved the aim.
  void rest() { speed_ = 0; }

 private:
  Random random_;
  float error_ = 0;   ///< In units of `spread_`.
  float spread_ = 0;  ///< Degrees.
  float speed_ = 0;   ///< Tenths of a degree a tick.
};

}  // namespace rb::brain
