// The hook as a weapon: it drags an enemy into lava or a pit, or into a shotgun's range.
#pragma once

#include "bots/brain/brain_context.h"
#include "engine/core/random.h"

namespace rb::brain {

class HookAttack {
 public:
  explicit HookAttack(std::uint64_t seed) : random_(seed) {}

  /// Starts a throw if simulating the pull shows that it would pay.
  void consider(const BrainContext& context);
  /// While active, the movement buttons for this tick.
  Buttons work(const BrainContext& context, bool on_target);
  void drop() { state_ = State::idle; }

  bool active() const { return state_ != State::idle; }
  bool aiming() const { return state_ == State::aiming; }

 private:
  enum class State : std::uint8_t { idle, aiming, thrown };

  bool done_pulling(const BrainContext& context);

  Random random_;
  State state_ = State::idle;
  bool to_death_ = false;
  Tick ended_ = never;
  Tick began_ = never;
  std::optional<Vec2> last_tip_;  ///< The rope tells the bot how its catch moves.
};

}  // namespace rb::brain
