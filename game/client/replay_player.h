// Lists replays, and plays one as Scenes.
#pragma once

#include <deque>
#include <utility>

#include "game/client/interpolation_buffer.h"
#include "game/client/replay_summary.h"
#include "game/protocol/replay_reader.h"
#include "game/world/scene.h"

namespace rb::client {

struct ReplayEntry {
  Path path;
  std::string problem;  ///< Why it cannot be played; when empty, the rest is filled in.
  std::string map_title;
  Mode mode = default_mode;
  std::int64_t recorded_at = 0;  ///< Unix time.
  double seconds = 0;
  bool cut_short = false;
};

/// data_folder()/replays.
Path replay_folder();
/// The newest hundred, newest first; empty when there is no such folder.
std::vector<ReplayEntry> list_replays(const Path& folder);

class ReplayPlayer {
 public:
  static constexpr double slowest = 1.0 / 16;
  static constexpr double fastest = 16;

  /// Throws Error, naming the file and the cause. It starts out following whoever recorded it, or
  /// else the first player.
  explicit ReplayPlayer(const Path& path);

  /// Once a frame. Damage that it comes upon ends the replay there, and is `entry().problem`.
  void update(double seconds_passed);
  const Scene& scene() const { return scene_; }
  /// Chat that was played since the last call.
  std::vector<protocol::ChatLine> take_chat() { return std::exchange(chat_, {}); }

  const ReplayEntry& entry() const { return entry_; }
  /// Looks a few seconds further for frags, and returns all that it has found. Call it every frame.
  const std::vector<FragMark>& find_frags() {
    frag_finder_.advance(reader_);
    return frag_finder_.frags();
  }
  /// Seconds from the start, up to `entry().seconds`.
  double position() const { return position_; }
  /// Events and chat on the way are skipped.
  void seek(double seconds);
  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = std::clamp(speed, slowest, fastest); }
  /// Sets the scene's `viewer`; no_seat leaves the camera free.
  void follow(Seat seat) { scene_.viewer = seat; }

 private:
  double tick() const;
  bool read_more();
  void play();

  protocol::ReplayReader reader_;
  ReplayEntry entry_;
  FragFinder frag_finder_;
  InterpolationBuffer buffer_;
  std::deque<protocol::ReplaySnapshot> ahead_;
  std::size_t next_chunk_ = 0;
  Scene scene_;
  std::vector<protocol::ChatLine> chat_;
  double position_ = 0;
  double speed_ = 1;
  bool paused_ = false;
};

/// The next (`step` 1) or previous (-1) player to follow after `from`, or no_seat if nobody plays.
Seat next_to_follow(const WorldState& state, Seat from, int step);

}  // namespace rb::client
