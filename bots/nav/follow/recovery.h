// Moves made up on the spot: to land after a knock, and to get where an edge would not go.
#pragma once

#include "bots/nav/follow/follow_context.h"

namespace rb::nav {

struct RecoveryGoal {
  Vec2 toward;                ///< Where the bot would like to be.
  int goal_floor = no_floor;  ///< Floors that do not lead there are a last resort.
};

/// Whether the outcome is no worse than `damage`, and on a floor from which the journey goes on.
bool is_safe(const Outcome& outcome, int damage, const RecoveryGoal& recovery_goal,
             const Graph& graph);

/// The best way to a floor other than the one that it stands on. When nothing lands, a way to hang
/// from the hook, which the outcome shows as not landed; failing that, nothing.
std::optional<Rollout> recover(const RecoveryGoal& recovery_goal, const FollowContext& context);

/// A way from where it stands to the edge's last floor.
std::optional<Rollout> improvise(const Edge& edge, const FollowContext& context);

}  // namespace rb::nav
