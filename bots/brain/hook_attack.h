// The hook as a weapon: it drags an enemy over lava or a pit, or into a shotgun's range.
#pragma once

#include "bots/brain/brain_context.h"
#include "engine/core/random.h"

namespace rb::brain {

/// Whether a body let go at this point would fall into lava or out of the map.
bool over_death(const Map& map, Vec2 point);

class HookAttack {
 public:
  explicit HookAttack(std::uint64_t seed) : random_(seed) {}

  /// Starts a throw if the target is placed for one.
  void consider(const BrainContext& context);
  /// While active, the legs' buttons for this tick.
  Buttons work(const BrainContext& context, bool on_target);
  void drop() { state_ = State::idle; }

  bool active() const { return state_ != State::idle; }
  bool aiming() const { return state_ == State::aiming; }

 private:
  enum class State : std::uint8_t { idle, aiming, thrown };

  bool done_pulling(const BrainContext& context) const;

  Random random_;
  State state_ = State::idle;
  bool to_death_ = false;
  Tick began_ = never;
};

}  // namespace rb::brain
