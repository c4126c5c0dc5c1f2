// The camera of someone who watches a match or a replay.
#pragma once

#include "game/app/context.h"
#include "game/protocol/messages.h"

namespace rb::app {

/// Fire and hook step through the players, and the movement keys fly a free camera.
class Spectator {
 public:
  /// Call it once a frame. Returns the player to follow, or no_seat when the camera is free.
  Seat steer(const Context& context, const Scene& scene);
  /// Steers in a live match, where the server sends only what is near the camera. Returns what to
  /// tell the server, when it needs telling.
  std::optional<protocol::Watch> steer_live(const Context& context, const Scene& scene);
  view::ViewOptions view_options(const Context& context) const;

 private:
  std::optional<Vec2> free_camera_;
  Seat followed_ = no_seat;
  protocol::Watch last_sent_;
  double next_send_at_ = 0;
};

}  // namespace rb::app
