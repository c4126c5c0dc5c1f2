// The camera of someone who watches a match, a replay or the rest of a round.
#pragma once

#include "game/app/context.h"
#include "game/protocol/messages.h"

namespace rb::app {

/// Fire and hook step through the players, and the movement keys fly a free camera.
class Spectator {
 public:
  /// It is steered by that player at this machine, and moves that player's view.
  explicit Spectator(int player = 0) : player_(player) {}

  /// Call it once a frame. Returns the player to follow, or no_seat when the camera is free.
  Seat steer(const Context& context, const Scene& scene);
  /// Steers in a live match, where the server sends only what is near the camera. Returns what to
  /// tell the server, when it needs telling.
  std::optional<protocol::Watch> steer_live(const Context& context, const Scene& scene);
  /// The same for a player who is out of a round, and steps only through those who are still in it.
  /// Call it on every frame of play; it does nothing while the player is alive.
  std::optional<protocol::Watch> steer_while_out(const Context& context, const Scene& scene,
                                                 Seat own);
  view::ViewOptions view_options(const Context& context) const;

 private:
  int player_;
  std::optional<Vec2> free_camera_;
  Seat followed_ = no_seat;
  protocol::Watch last_sent_;
  double next_send_at_ = 0;
  float out_for_ = 0;  ///< Seconds.
};

/// Whom a player who is out of a round watches next: the living player `step` seats on from `from`,
/// or `from` itself for a step of 0 while it lives. Only allies count while one is alive. It is
/// no_seat when nobody is.
Seat next_survivor(const WorldState& state, Seat own, Seat from, int step);

}  // namespace rb::app
