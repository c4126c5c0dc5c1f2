// Brings a body to the start of one edge, and says when a roll-out of its program lands.
#pragma once

#include "bots/nav/follow/follow_context.h"

namespace rb::nav {

class EdgeApproach {
 public:
  struct Advice {
    Steering steering;          ///< For this tick, unless it is time to go.
    std::optional<Rollout> go;  ///< The move to play from this tick on.
    bool waiting = false;
    /// When the edge can next be started; empty when a door has shut for good.
    std::optional<Tick> opens_at;
  };

  /// It will not start the edge before the tick `not_before`.
  EdgeApproach(const Edge& edge, Tick not_before) : edge_(&edge), not_before_(not_before) {}

  /// The body stands on the edge's first floor.
  Advice advise(const FollowContext& context);
  /// Whether it has tried from enough starts to doubt the edge.
  bool gives_up() const;

 private:
  float launch_x(const FollowContext& context) const;
  bool arrives(const Rollout& rollout, const FollowContext& context) const;
  std::optional<Rollout> try_after(int ticks, Buttons buttons, const FollowContext& context) const;
  std::optional<Rollout> try_at_a_run(const FollowContext& context) const;
  bool prepare_aim_and_weapon(int ticks_away, const FollowContext& context,
                              Steering& steering) const;
  void fail(Tick tick);
  void start_standing(const FollowContext& context, bool ready, Advice& advice);
  void start_running(const FollowContext& context, bool ready, Advice& advice);

  const Edge* edge_;
  Tick not_before_;
  int failures_ = 0;
  Tick failed_at_ = never;
  bool backing_off_ = false;
  bool tried_short_run_ = false;
};

}  // namespace rb::nav
