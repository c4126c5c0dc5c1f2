// Turns the chosen action into somewhere to go, and gives up on what cannot be reached.
#pragma once

#include <optional>

#include "bots/brain/assessment.h"
#include "bots/brain/position_picker.h"
#include "bots/lookahead/move_controller.h"

namespace rb::brain {

struct Goal {
  enum class Kind : std::uint8_t { pickup, patrol, stroll, clue, position, post, spot };
  Kind kind = Kind::stroll;
  nav::Goal goal;
  Tick until = never;  ///< When it is thought over again; for a place, given up.
  int place = -1;
  Tick waits_until = never;          ///< Set once it has arrived, if it lies in wait there.
  Tactic tactic = Tactic::skirmish;  ///< Of a position.
};

class GoalPlanner {
 public:
  GoalPlanner(const Map& map, std::uint64_t seed);

  /// Call it at each decision. It sends the bot somewhere new when that is due.
  void run(const BrainContext& context, Action action, const Assessment& assessment,
           lookahead::MoveController& moves);
  /// Sends the bot to a spot that the mode calls for, in place of whatever it would choose.
  void send_to(const BrainContext& context, Vec2 spot, lookahead::MoveController& moves);
  /// As after a respawn, or on a new graph.
  void drop();

  const std::optional<Goal>& present() const { return goal_; }
  std::span<const Tick> shunned_until() const { return shunned_until_; }
  const PositionPicker& positions() const { return positions_; }

 private:
  void review(const BrainContext& context, const lookahead::MoveController& moves);
  bool on(Goal::Kind kind) const { return goal_ && goal_->kind == kind; }

  // Each of these returns the present goal while that still serves.
  Goal next(const BrainContext& context, Action action, const Assessment& assessment);
  Goal fetch(const BrainContext& context, const PickupChoice& find);
  Goal take_position(const BrainContext& context, Tactic tactic);
  Goal hunt(const BrainContext& context);
  Goal patrol_spot(const BrainContext& context);
  Goal stroll(const BrainContext& context);
  Goal flee(const BrainContext& context, const Assessment& assessment);
  Goal keep_post(const BrainContext& context, Vec2 post, float range);
  Goal go_to_spot(const BrainContext& context, Vec2 spot);
  Goal go_for_flag(const BrainContext& context, bool own);

  Goal go_to_base(const BrainContext& context, bool own);
  Goal cut_off_carrier(const BrainContext& context);
  Goal escort(const BrainContext& context);
  Goal defend(const BrainContext& context);
  /// On a map with no floors, and so no graph.
  Goal roam(const BrainContext& context);

  Random random_;
  std::optional<Vec2> ordered_post_;  ///< What it was told to defend, when there is no flag.
  PositionPicker positions_;
  std::optional<Goal> goal_;
  std::vector<Tick> shunned_until_;
  std::vector<Tick> visited_at_;  ///< By place: when a patrol last got there.
  Action last_action_ = Action::wander;
  Tick lost_until_ = never;  ///< While it strolls, because it could not go where it wanted.
};

}  // namespace rb::brain
