// An estimate of the time from every place nearby to one goal, also from places in mid-air. It
// guides a bot's look-ahead.
#pragma once

#include "bots/tactics/travel_costs.h"

namespace rb::tactics {

class TravelField {
 public:
  /// Ticks from a place that has not been reached.
  static constexpr float unreached = 10'000;

  /// Starts a search of its own; see TravelCosts::set_goal.
  void set_goal(const TravelGrid& grid, Vec2 goal, Vec2 feet, bool swinging);
  /// Uses costs that were started for this goal with no feet, and that outlive the field's use. Its
  /// answers do not depend on how far other fields have filled them.
  void share_goal(TravelCosts& costs, Vec2 goal);
  /// Fills it as far as these feet, and a little further. Returns false when they are not reached.
  bool extend_to(Vec2 feet);

  Vec2 goal() const { return goal_; }
  /// Ticks to the goal. They change smoothly with the position.
  float ticks(Vec2 feet) const;
  /// The unit vector in which the estimate falls fastest, or zero.
  Vec2 downhill(Vec2 feet) const;

 private:
  Vec2 goal_;
  TravelCosts own_;
  TravelCosts* shared_ = nullptr;
  int limit_ = TravelCosts::no_cost;  ///< A place that costs this or more counts as unreached.
};

}  // namespace rb::tactics
