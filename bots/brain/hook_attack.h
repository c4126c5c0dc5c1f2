// The hook as a weapon: it drags an enemy into lava or a pit, or into a shotgun's range.
#pragma once

#include "bots/brain/pull_planner.h"
#include "engine/core/random.h"

namespace rb::brain {

class HookAttack {
 public:
  explicit HookAttack(std::uint64_t seed) : random_(seed) {}

  /// Call it on each tick. After each look around, it starts a throw if simulating the pull shows
  /// that it would pay. It also takes over a hook that has caught an enemy by chance.
  void consider(const BrainContext& context);
  /// While active, the movement buttons for this tick. `context.target` must be the victim.
  Buttons work(const BrainContext& context, bool on_target);
  void drop() { state_ = State::idle; }

  bool active() const { return state_ != State::idle; }
  bool aiming() const { return state_ == State::aiming; }
  Seat victim() const { return victim_; }

 private:
  enum class State : std::uint8_t { idle, aiming, thrown };

  void begin(Tick tick, Seat victim, bool to_death);
  /// The buttons to pull with on this tick, or nothing when it is time to let go.
  std::optional<Buttons> pull(const BrainContext& context);

  Random random_;
  State state_ = State::idle;
  Seat victim_ = no_seat;
  bool to_death_ = false;
  Tick began_ = never;
  Tick imagined_at_ = never;
  Tick shotgun_throw_at_ = never;
  Pull pull_;
  Tick planned_at_ = never;
  std::optional<Vec2> last_tip_;  ///< The rope tells the bot how its catch moves.
};

}  // namespace rb::brain
