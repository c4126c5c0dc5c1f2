// Brings a body to the start of one edge, and says when a roll-out of its program lands.
#pragma once

#include "bots/nav/follow/course.h"

namespace rb::nav {

class Launcher {
 public:
  struct Advice {
    Steering steering;            ///< For this tick, unless it is time to go.
    std::optional<Rehearsal> go;  ///< The move to play from this tick on.
    bool waiting = false;
    /// When the edge can next be started; empty when a door has shut for good.
    std::optional<Tick> opens_at;
  };

  explicit Launcher(const Edge& edge) : edge_(&edge) {}

  /// The body stands on the edge's first floor.
  Advice advise(const Course& course);
  /// Whether it has tried from enough starts to doubt the edge.
  bool despairs() const;

 private:
  float launch_x(const Course& course) const;
  bool arrives(const Rehearsal& rehearsal, const Course& course) const;
  std::optional<Rehearsal> try_after(int ticks, Buttons buttons, const Course& course) const;
  std::optional<Rehearsal> try_at_a_run(const Course& course) const;
  bool get_ready(int ticks_away, const Course& course, Steering& steering) const;
  void fail(Tick tick);
  void start_standing(const Course& course, bool ready, Advice& advice);
  void start_running(const Course& course, bool ready, Advice& advice);

  const Edge* edge_;
  int failures_ = 0;
  Tick failed_at_ = never;
  bool backing_off_ = false;
  bool tried_short_run_ = false;
};

}  // namespace rb::nav
