// Presses one bot's movement buttons. It plays the first press of each look-ahead, and leaves to
// the graph's Navigator what a short search cannot solve: lifts, switches and exact moves.
#pragma once

#include <memory>

#include "bots/lookahead/search.h"
#include "bots/nav/navigator.h"
#include "bots/tactics/tactical_map.h"

namespace rb::lookahead {

class MoveController {
 public:
  MoveController(std::shared_ptr<const tactics::TacticalMap> tactical_map,
                 const nav::TravelStyle& style, std::uint64_t seed);

  /// Of the same terrain as before.
  void set_tactical_map(std::shared_ptr<const tactics::TacticalMap> tactical_map);
  void set_style(const nav::TravelStyle& style);

  void go_to(const nav::Goal& goal);
  /// Drops the goal. It still fights, lands safely and keeps out of harm's way.
  void stop();
  /// Forgets its goal and its plan, as after a respawn.
  void reset();
  /// Drops the plan after something else has pressed the buttons for a while.
  void interrupt();

  /// The buttons for this tick. Call it on every tick that the bot lives.
  nav::Steering steer(const nav::SelfState& self, const Situation& situation);

  /// As of the last `steer`.
  nav::Progress progress() const { return progress_; }
  /// Whether it has been at its present goal. In a fight it moves about there, to be hard to hit.
  bool has_arrived() const { return arrived_at_ != never; }
  /// The presses still ahead; empty while the Navigator steers.
  std::span<const Press> plan() const;
  const Search& search() const { return search_; }
  nav::Navigator& navigator() { return navigator_; }
  const nav::Navigator& navigator() const { return navigator_; }

 private:
  struct NextAim {
    Aim aim;
    int in_ticks = 0;
  };

  void remember(const nav::SelfState& self);
  void watch_hanging(const nav::SelfState& self, const Situation& situation);
  Vec2 waypoint(const nav::SelfState& self);
  void update_field(const nav::SelfState& self, const Situation& situation);
  bool wants_search(const nav::SelfState& self, const Situation& situation);
  void replan(const nav::SelfState& self, const Situation& situation);
  void watch_progress(const nav::SelfState& self, const Situation& situation,
                      const std::optional<SearchResult>& result);
  /// Whether to play the plan's next press without searching again, which about halves the cost.
  bool coasts(const Situation& situation, Tick tick) const;
  /// Whether a danger has appeared since the last search, so that it cuts the present press short.
  bool sees_new_danger(const Situation& situation) const;
  void hand_over(const nav::SelfState& self);
  std::optional<NextAim> next_aim() const;
  nav::Steering play(const nav::SelfState& self, int gun_idle_ticks);

  std::shared_ptr<const tactics::TacticalMap> tactical_map_;
  nav::TravelStyle style_;
  nav::Navigator navigator_;
  std::optional<nav::Planner> route_planner_;  ///< Only on maps too large for one field.
  Search search_;

  std::optional<nav::Goal> goal_;
  tactics::TravelField field_;
  bool field_stale_ = true;
  bool field_swings_ = true;
  bool in_field_ = false;
  float ticks_left_ = 0;
  /// The least that `ticks_left_` has been, and when. It gives up when that stops falling.
  float least_ticks_left_ = tactics::TravelField::unreached;
  Tick gained_at_ = never;
  /// The Navigator leads until it is nearer to the goal than the look-ahead got.
  bool stalled_ = false;
  /// Where it has stayed in mid-air, and for how long. A new goal restarts a stall, but not this.
  Vec2 hanging_at_;
  int hanging_ticks_ = 0;

  Plan plan_;
  std::size_t trusted_presses_ = 0;  ///< Played without another search while nobody is about.
  /// What the last search was told.
  bool searched_in_calm_ = false;
  std::size_t searched_projectiles_ = 0;
  std::size_t press_ = 0;
  int into_press_ = 0;
  Body expected_;         ///< After the last tick that it played.
  bool leaving_ = false;  ///< It is playing out its plan, so as to hand over to the Navigator.
  bool off_course_ = false;
  Tick arrived_at_ = never;
  std::optional<Tick> surprised_at_;
  Tick search_again_at_ = never;
  RecentBodies history_{};
  bool has_history_ = false;
  nav::Progress progress_ = nav::Progress::idle;
};

}  // namespace rb::lookahead
