// The moves of a fight that are not travel: dodging shots, and hopping and swinging to be missed.
#pragma once

#include "bots/brain/brain_context.h"
#include "engine/core/random.h"

namespace rb::brain {

class Evasion {
 public:
  explicit Evasion(std::uint64_t seed) : random_(seed) {}

  /// Gets out of the way of a rocket or grenade in the last glance, if one would hurt.
  void dodge(const BrainContext& context, nav::Navigator& navigator);
  /// Now and then, jumps or swings for no reason but to spoil the enemy's aim.
  void weave(const BrainContext& context, nav::Navigator& navigator);

 private:
  /// Whether this is the first time that the bot has thought about the projectile.
  bool notice(const Projectile& projectile);

  Random random_;
  std::array<std::pair<Seat, Tick>, 6> noticed_{};
  std::size_t next_noticed_ = 0;
  Tick weave_at_ = never;
};

}  // namespace rb::brain
