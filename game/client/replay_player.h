// Lists replays, and plays one as Scenes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "game/protocol/lobby.h"
#include "game/world/scene.h"

namespace rb::client {

struct ReplayEntry {
  Path path;
  std::string problem;  ///< Why it cannot be played; when empty, the rest is filled in.
  std::string map_title;
  Mode mode = Mode::dm;
  std::int64_t recorded_at = 0;  ///< Unix time.
  double seconds = 0;
  std::uintmax_t bytes = 0;
  bool cut_short = false;
};

/// data_folder()/replays.
Path replay_folder();
/// Newest first; empty when there is no such folder.
std::vector<ReplayEntry> list_replays(const Path& folder);

class ReplayPlayer {
 public:
  static constexpr double slowest = 1.0 / 16;
  static constexpr double fastest = 16;

  /// Throws Error, naming the file and the cause. It starts out following whoever recorded it, or
  /// else the first player.
  explicit ReplayPlayer(const Path& path);
  ~ReplayPlayer();

  /// Once a frame, with seconds on a steady clock.
  void update(double now);
  const Scene& scene() const;
  /// Chat that was played since the last call.
  std::vector<protocol::ChatLine> take_chat();

  const ReplayEntry& entry() const;
  /// Seconds from the start, up to `entry().seconds`.
  double position() const;
  bool finished() const;
  /// Events and chat on the way are skipped.
  void seek(double seconds);

  bool paused() const;
  void set_paused(bool paused);
  double speed() const;
  void set_speed(double speed);

  /// Sets the scene's `viewer`; no_seat leaves the camera free.
  void follow(Seat seat);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The next (`step` 1) or previous (-1) player to follow after `from`, or no_seat if nobody plays.
Seat next_to_follow(const WorldState& state, Seat from, int step);

}  // namespace rb::client
