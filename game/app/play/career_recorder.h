// Saves to the profile what the player does in a match, and the level that `auto` reaches.
#pragma once

#include "game/app/play/match_connection.h"
#include "game/progress/profile_store.h"

namespace rb::app {

/// It saves when a match ends and when it is destroyed. Both arguments must outlive it.
class CareerRecorder {
 public:
  CareerRecorder(progress::ProfileStore& store, const MatchConnection& connection)
      : store_(store), connection_(connection) {}
  CareerRecorder(const CareerRecorder&) = delete;
  CareerRecorder& operator=(const CareerRecorder&) = delete;
  ~CareerRecorder() { save(); }

  /// Call it every frame.
  void update();

 private:
  void save();

  progress::ProfileStore& store_;
  const MatchConnection& connection_;
  progress::CareerMeter meter_;
};

}  // namespace rb::app
