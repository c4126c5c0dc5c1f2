// Moves made up on the spot: to land after a knock, and to get where an edge would not go.
#pragma once

#include "bots/nav/follow/course.h"

namespace rb::nav {

struct Refuge {
  Vec2 toward;                ///< Where the bot would like to be.
  int goal_floor = no_floor;  ///< Floors that do not lead there are a last resort.
};

/// Whether the outcome is no worse than `damage`, and on a floor from which the journey goes on.
bool is_safe(const Outcome& outcome, int damage, const Refuge& refuge, const Graph& graph);

/// The best way to a floor other than the one that it stands on. When nothing lands, a way to hang
/// from the hook, which the outcome shows as not landed; failing that, nothing.
std::optional<Rehearsal> recover(const Refuge& refuge, const Course& course);

/// A way from where it stands to the edge's last floor.
std::optional<Rehearsal> improvise(const Edge& edge, const Course& course);

}  // namespace rb::nav
