// Times a bot that wants to travel and gets no nearer, from its positions alone.
#pragma once

#include <optional>
#include <vector>

#include "game/map/map.h"

namespace rb::server {

/// A bot gets on when it comes a tile nearer its destination than it has been, or reaches ground
/// that it has not yet crossed on the way there, as a detour must. A spell of doing neither counts
/// in full once it outlasts the meter's patience.
class StuckMeter {
 public:
  /// Beside a mover, door or hazard, that thing's period is added.
  static constexpr int patience_ticks = to_ticks(3);

  /// Call it on every tick. No destination means no wish to travel.
  void watch(const Map& map, Vec2 feet, std::optional<Vec2> destination);
  int stuck_ticks() const { return stuck_ticks_; }

 private:
  bool gets_on(Vec2 feet, Vec2 destination);

  std::optional<Vec2> destination_;
  float nearest_ = 0;
  std::vector<Vec2> trail_;
  int spell_ticks_ = 0;
  int counted_ticks_ = 0;  ///< Of this spell.
  int stuck_ticks_ = 0;
};

}  // namespace rb::server
