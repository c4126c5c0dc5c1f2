// The voices of an outbreak's walkers, thinned out so that a crowd never becomes noise.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "engine/core/random.h"
#include "game/view/sound_player.h"
#include "game/world/scene.h"

namespace rb::view {

struct WalkerVoice {
  Sound sound = Sound::scream_low;
  Vec2 position;
};

/// Each kind of voice waits for a pause after the last of its kind, and then goes to the nearest
/// walker that has cause to use it. So 300 walkers are no louder than a few.
class CrowdVoices {
 public:
  /// Call it once a frame. Returns the voices to start.
  std::vector<WalkerVoice> update(const Scene& scene, Vec2 listener);

 private:
  enum Kind : std::uint8_t { scream, yelp, cheer, groan, turn, hit, death, kind_count };

  void offer(Kind kind, Sound sound, Vec2 position);
  void offer_event(const Event& event, const WorldState& state);
  void offer_walkers(const WorldState& state);

  Vec2 listener_;
  std::array<std::optional<WalkerVoice>, kind_count> offers_;
  std::array<std::optional<Tick>, kind_count> last_heard_;
  std::bitset<max_walkers> panicking_;
  Tick tick_ = 0;
  Random random_;
};

}  // namespace rb::view
