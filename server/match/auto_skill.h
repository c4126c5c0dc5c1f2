// The skill that keeps the humans competitive, judged from the scoreboard alone.
#pragma once

#include <array>

#include "bots/brain/skill.h"
#include "game/world/state.h"

namespace rb::server {

class AutoSkill {
 public:
  explicit AutoSkill(float level = brain::usual_skill) : level_(level) {}

  /// Call it on every tick; the level moves a little every few seconds.
  void watch(const WorldState& state);
  /// From 1 to 5.
  float level() const { return level_; }

 private:
  float level_;
  /// Each human's score at the last review.
  std::array<Score, max_seats> reviewed_{};
};

}  // namespace rb::server
