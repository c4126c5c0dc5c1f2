// Which sound each event and machine makes.
#pragma once

#include "game/view/sound_player.h"
#include "game/view/teleporters.h"
#include "game/world/scene.h"

namespace rb::view {

class GameSounds {
 public:
  explicit GameSounds(SoundPlayer& sound_player) : sound_player_(sound_player) {}

  /// Call it once a frame. `listener` is the position that sounds are heard from.
  void play(const Scene& scene, std::span<const Teleport> teleports, Vec2 listener);

 private:
  void play_event(const Event& event, const Scene& scene, Vec2 listener);
  void announce(const Event& event, const Scene& scene);
  void play_machinery(const Scene& scene, Vec2 listener);

  SoundPlayer& sound_player_;
  MapState last_;
};

}  // namespace rb::view
