// The damage that the viewer deals, as numbers that rise from whoever took it.
#pragma once

#include <span>
#include <vector>

#include "game/app/hud/hud_context.h"

namespace rb::app {

class DamageNumbers {
 public:
  /// Hits on one target in quick succession add up in one number.
  struct Number {
    ActorId target = no_seat;
    Vec2 position;
    int amount = 0;
    float age = 0;  ///< Since the last of its hits.
  };

  /// Call it once a frame, to take in the scene's events.
  void update(const Scene& scene, float seconds);
  void draw(Painter& paint, const view::Camera& camera) const;
  std::span<const Number> numbers() const { return numbers_; }

 private:
  std::vector<Number> numbers_;
};

}  // namespace rb::app
