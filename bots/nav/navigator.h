// Moves one bot: plans a route over the graph and presses the buttons that follow it.
#pragma once

#include "bots/nav/follow/edge_approach.h"
#include "bots/nav/follow/recovery.h"
#include "bots/nav/planner.h"
#include "engine/core/random.h"

namespace rb::nav {

enum class Progress : std::uint8_t {
  idle,  ///< No goal.
  travelling,
  waiting,  ///< For a mover, door or hazard, or riding a mover.
  arrived,
  unreachable,
};

class Navigator {
 public:
  Navigator(std::shared_ptr<const Terrain> terrain, std::shared_ptr<const Graph> graph,
            const TravelStyle& style, std::uint64_t seed);

  void set_graph(std::shared_ptr<const Graph> graph);
  void set_style(const TravelStyle& style) { planner_.set_style(style); }
  /// From 0, at leisure, to 1, where damage and risk are priced at a third.
  void set_urgency(float urgency) { planner_.set_urgency(urgency); }
  /// Replaces the node costs, for the next plan.
  void set_node_costs(std::vector<NodeCost> node_costs) {
    planner_.set_node_costs(std::move(node_costs));
  }

  /// Cheap when the goal has not left its floor. A move under way is finished first,
  /// unless it leads far astray and there is a safe way out of it.
  void go_to(const Goal& goal);
  /// Drops the goal. The bot still lands safely, and steps out of danger.
  void stop();
  /// Forgets goal, route and move, as after a respawn.
  void reset();

  /// The buttons for this tick. Call it on every tick that the bot lives.
  Steering steer(const SelfState& self);

  /// As of the last `steer`.
  Progress progress() const { return progress_; }
  /// Whether a move is being played, which the caller should leave alone.
  bool committed() const { return playing_.has_value(); }
  /// The edges still ahead.
  std::span<const EdgeId> route() const;

 private:
  struct Playing {
    std::shared_ptr<const Program> program;  ///< Keeps the holds that `move` plays.
    Move move;
    Rollout rollout;
    std::size_t played = 0;
    bool on_route = false;  ///< It plays the route's next edge.
    bool outdated = false;  ///< It was begun on the way to an earlier goal.
  };

  const Graph& graph() const { return planner_.graph(); }
  FollowContext context_of(const SelfState& self) const;
  RecoveryGoal recovery_goal(const FollowContext& context) const;
  void forget_plan();
  void commit(Rollout rollout, const FollowContext& context, bool on_route);
  void review_move(const FollowContext& context);
  void finish_move(const FollowContext& context);
  void break_off(const FollowContext& context);
  Steering play(const FollowContext& context);
  Steering recover_to_floor(const FollowContext& context);
  /// Jumps what is about to sweep it off its mover. Returns whether it will survive the ride.
  bool stay_aboard(const FollowContext& context);
  void replan(const FollowContext& context);
  std::optional<float> next_switch(const FollowContext& context);
  Steering stand(const FollowContext& context) const;
  Steering travel(const FollowContext& context);
  /// Whether its floor is about to become deadly or vanish, and the plan does not leave it in time.
  bool must_leave(const FollowContext& context) const;
  void begin_approach();
  Steering launch(const FollowContext& context);
  std::optional<Rollout> fumbled(const Edge& edge, const Rollout& sound,
                                 const FollowContext& context);

  std::shared_ptr<const Terrain> terrain_;
  Planner planner_;
  Random random_;
  std::optional<Goal> goal_;
  Destination destination_;
  float planned_x_ = 0;
  std::optional<Plan> plan_;
  std::size_t next_ = 0;  ///< Into the plan's route.
  Tick plan_again_at_ = never;
  Tick recover_again_at_ = never;
  Tick fetch_again_at_ = never;  ///< When a mid-air item that is still wanted gets another try.
  std::optional<EdgeApproach> approach_;
  std::optional<Playing> playing_;
  Progress progress_ = Progress::idle;
};

}  // namespace rb::nav
