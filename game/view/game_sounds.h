// Which sound each event and machine makes.
#pragma once

#include "game/view/crowd_voices.h"
#include "game/view/lead_tracker.h"
#include "game/view/player_voices.h"
#include "game/view/sound_player.h"
#include "game/view/teleporters.h"
#include "game/world/scene.h"

namespace rb::view {

class GameSounds {
 public:
  explicit GameSounds(SoundPlayer& sound_player) : sound_player_(sound_player) {}

  /// Call it once a frame. `listener` is the position that sounds are heard from. On a split
  /// screen, only the first view plays the sounds that every view would have. While the frame shows
  /// the past, `live` is the present, and the jingles and countdowns are taken from that.
  void play(const FrameContext& frame, std::span<const Teleport> teleports, Vec2 listener,
            std::span<const int> best_splits, bool first_view = true, const Scene* live = nullptr);

 private:
  void play_event(const Event& event, const FrameContext& frame, Vec2 listener);
  void play_jingles(const Scene& scene, std::span<const int> best_splits, bool first_view);
  void play_outbreak(const FrameContext& frame, Vec2 listener);
  void play_machinery(const FrameContext& frame, Vec2 listener);
  /// The countdowns and alarms that fall due between the last frame and this.
  void play_timers(const Scene& scene);

  SoundPlayer& sound_player_;
  CrowdVoices crowd_voices_;
  PlayerVoices player_voices_;
  LeadTracker lead_tracker_;
  MapState last_;
  Tick last_tick_ = 0;  ///< Of the match; in a race `last_` has the viewer's own clock.
};

}  // namespace rb::view
