// Presses one walker's buttons so that it follows a flow field, and lands again when it is knocked
// off its way. No jump is made until a rollout has shown that it lands.
#pragma once

#include <optional>

#include "bots/crowd/walk_graph.h"
#include "bots/nav/follow/edge_approach.h"
#include "game/simulation/walker.h"

namespace rb::crowd {

struct Destination {
  Place place = no_place;  ///< With none, the walker stands.
  float x = 0;             ///< Where to stop on that place's floor.
  Gait gait = Gait::stroll;
};

class PathFollower {
 public:
  /// Call it on every tick that the walker can move.
  WalkerInput steer(const WalkGraph& graph, const Body& body, const MapState& map_state,
                    const Destination& destination);

  /// Where it last stood.
  Place place() const { return place_; }
  /// These two are as of the last `steer`.
  bool arrived() const { return arrived_; }
  bool blocked() const { return blocked_; }
  /// Whether it is in the middle of a jump, a drop or a climb.
  bool committed() const { return playing_ != nullptr; }

 private:
  /// It is not moved once made, since `move` points into `rollout`.
  struct Playing {
    nav::Rollout rollout;
    nav::Move move;
    std::size_t played = 0;
  };

  WalkerInput commit(nav::Rollout rollout, int floor);
  WalkerInput play();
  void review_move(const nav::FollowContext& context, Gait gait);
  WalkerInput recover(const nav::FollowContext& context);
  WalkerInput travel(const WalkGraph& graph, const nav::FollowContext& context,
                     const Destination& destination);

  std::unique_ptr<Playing> playing_;
  std::optional<nav::EdgeApproach> approach_;
  nav::EdgeId edge_ = nav::no_edge;  ///< The move that it is walking to.
  Place goal_ = no_place;            ///< For which `edge_` was chosen.
  Place place_ = no_place;
  Tick rests_until_ = never;
  Tick recovers_at_ = never;
  bool arrived_ = false;
  bool blocked_ = false;
};

}  // namespace rb::crowd
