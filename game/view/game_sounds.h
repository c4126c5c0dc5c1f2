// Which sound each event, footfall and machine makes.
#pragma once

#include "game/view/sound_player.h"
#include "game/world/scene.h"

namespace rb::view {

class GameSounds {
 public:
  explicit GameSounds(SoundPlayer& sound_player) : sound_player_(sound_player) {}

  /// Once a frame.
  void play(const Scene& scene, Vec2 ear);

 private:
  void play_event(const Event& event, const Scene& scene, Vec2 ear);
  void announce(const Event& event, const Scene& scene);
  void play_machinery(const Scene& scene, Vec2 ear);

  SoundPlayer& sound_player_;
  MapState last_;
};

}  // namespace rb::view
