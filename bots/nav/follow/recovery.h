// Moves made up on the spot: to land after being knocked away, to get about where there is no
// floor, and to get where an edge should have gone.
#pragma once

#include "bots/nav/follow/follow_context.h"

namespace rb::nav {

struct RecoveryGoal {
  Vec2 toward;                ///< Where the bot would like to be.
  int goal_floor = no_floor;  ///< Floors that do not lead there are a last resort.
};

/// Ticks that the bot could stay on the floor where the outcome leaves it; very many on most
/// floors.
Tick time_to_stay(const Outcome& outcome, const FollowContext& context);

/// Whether the outcome is no worse than `damage`, and on a floor from which the journey goes on.
bool is_safe(const Outcome& outcome, int damage, const RecoveryGoal& recovery_goal,
             const FollowContext& context);

/// The best way to a floor other than the one that it stands on. When nothing lands, it is a way to
/// stay alive as near the goal as it can: on the rope or a ladder, or bouncing on a pad. The
/// outcome then shows it as not landed. Failing that too, nothing.
std::optional<Rollout> recover(const RecoveryGoal& recovery_goal, const FollowContext& context);

/// A way from where it stands to the edge's last floor, by about the edge's path.
std::optional<Rollout> improvise(const Edge& edge, const FollowContext& context);

}  // namespace rb::nav
