// Controls for a headless client: it runs, jumps, hooks, and shoots at whoever it sees.
#pragma once

#include "engine/core/random.h"
#include "game/client/controls.h"
#include "game/world/scene.h"

namespace rb::tool {

class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  /// `scene` is the last one drawn, and may be null.
  client::Controls play(const Scene* scene, double now);

 private:
  void choose_buttons(const Player& self, double now);

  Random random_;
  double next_choice_at_ = 0;
  int side_ = 1;
  Buttons held_ = 0;
  Aim hook_aim_;
};

}  // namespace rb::tool
