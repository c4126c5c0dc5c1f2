// One bot's legs: plans a route over the graph and presses the buttons that follow it.
#pragma once

#include "bots/nav/follow/launcher.h"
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
  /// Replaces the tolls, for the next plan.
  void set_tolls(std::vector<Toll> tolls) { planner_.set_tolls(std::move(tolls)); }

  /// Cheap when the goal has not left its floor. A move under way is finished first,
  /// unless it leads far astray and there is a safe way out of it.
  void go_to(const Goal& goal);
  /// Drops the goal. It still lands safely and keeps out of harm's way.
  void stop();
  /// Forgets goal, route and move, as after a respawn.
  void reset();

  /// The buttons for this tick. Call it on every tick that the bot lives.
  Steering steer(const Traveller& self);
  /// Plays a move of the caller's own, such as a dodge, if a roll-out from the body's true state
  /// ends alive, unhurt and on the graph. The route is taken up again afterwards.
  bool attempt(const Program& program, const Traveller& self);

  /// As of the last `steer`.
  Progress progress() const { return progress_; }
  /// Whether a move is being played, which the caller should leave alone.
  bool committed() const { return playing_.has_value(); }
  /// The edges still ahead.
  std::span<const EdgeId> route() const;
  /// The unpadded sum of the simulated ticks and waits of the last plan.
  int planned_ticks() const { return planned_ticks_; }

 private:
  struct Playing {
    Move move;
    Rehearsal rehearsal;
    std::size_t played = 0;
    bool on_route = false;  ///< It plays the route's next edge.
    bool outdated = false;  ///< It was begun on the way to an earlier goal.
  };

  const Graph& graph() const { return planner_.graph(); }
  Course course_of(const Traveller& self) const;
  Refuge refuge(const Course& course) const;
  void forget_plan();
  void commit(Rehearsal rehearsal, const Course& course, bool on_route);
  void review_move(const Course& course);
  void finish_move(const Course& course);
  void break_off(const Course& course);
  Steering play(const Course& course);
  Steering find_footing(const Course& course);
  /// Jumps what is about to sweep it off its mover. Returns whether it will survive the ride.
  bool stay_aboard(const Course& course);
  void replan(const Course& course);
  std::optional<float> next_switch(const Course& course);
  Steering stand(const Course& course) const;
  Steering travel(const Course& course);
  Steering launch(const Course& course);
  std::optional<Rehearsal> fumbled(const Edge& edge, const Rehearsal& sound, const Course& course);

  std::shared_ptr<const Terrain> terrain_;
  Planner planner_;
  Random random_;
  std::optional<Goal> goal_;
  Destination destination_;
  float planned_x_ = 0;
  std::optional<Plan> plan_;
  std::size_t next_ = 0;  ///< Into the plan's route.
  int planned_ticks_ = 0;
  Tick plan_again_at_ = never;
  Tick recover_again_at_ = never;
  std::optional<Launcher> launcher_;
  std::optional<Playing> playing_;
  Progress progress_ = Progress::idle;
};

}  // namespace rb::nav
