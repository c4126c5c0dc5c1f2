// Notices when the lead changes hands, and when somebody is one point from winning.
#pragma once

#include <optional>

#include "game/world/game_mode.h"
#include "game/world/scene.h"

namespace rb::view {

struct LeadChange {
  Lead lead;
  Lead before;  ///< Who last led alone.
  /// Whether the best score has just come within one of the limit. Otherwise the lead has passed
  /// from `before` to `lead`.
  bool match_point = false;
};

/// Whether the lead is that of the seat or of its team.
bool holds_lead(const Lead& lead, const WorldState& state, Seat seat);

/// Whether somebody is one point from winning.
bool is_match_point(const Scene& scene);

class LeadTracker {
 public:
  /// Call it once a frame. It reports nothing on joining a match, or on seeking in a replay.
  std::optional<LeadChange> update(const Scene& scene);

 private:
  std::optional<Tick> tick_;
  Lead leader_;
  int best_score_ = 0;
};

}  // namespace rb::view
