// When players cry out: on being hurt, on dying, and with an emote.
#pragma once

#include <array>
#include <vector>

#include "game/view/sound_player.h"
#include "game/world/scene.h"

namespace rb::view {

struct PlayerVoice {
  Seat seat = no_seat;
  Sound sound = Sound::first_voice;
  Vec2 position;
};

class PlayerVoices {
 public:
  /// Call it once a frame. Each player says at most one thing in a frame, and a stream of hits does
  /// not make a stream of cries.
  std::vector<PlayerVoice> update(const Scene& scene, float seconds);

 private:
  double now_ = 0;
  std::array<double, max_seats> quiet_until_{};
};

}  // namespace rb::view
