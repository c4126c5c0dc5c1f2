// Watching a replay.
#pragma once

#include "game/app/hud/kill_feed.h"
#include "game/app/play/input_mapper.h"
#include "game/client/replay_player.h"

namespace rb::app {

class ReplayViewer final : public Screen {
 public:
  /// Throws Error.
  explicit ReplayViewer(const Path& replay) : player_(replay) {}

  bool play(Context& context) override;
  void overlay(Context& context) override;
  bool aims() const override { return false; }

 private:
  void seek(double seconds);
  void draw_transport(Context& context);

  client::ReplayPlayer player_;
  Spectator spectator_;
  KillFeed kill_feed_;
  bool on_transport_ = false;  ///< The pointer is, so a click is not for following.
};

}  // namespace rb::app
