// A program being made up as it is played. Copying a trial branches it, sharing the ticks so far.
#pragma once

#include <functional>

#include "bots/nav/rollout.h"
#include "bots/nav/triggers.h"

namespace rb::nav {

struct Trial {
  SimBody sim_body;
  Program program;
  Aim aim;
  int ticks = 0;
  int start_floor = no_floor;
  bool left = false;
  Triggers triggers;
  int origin = 0;  ///< The caller's label, for telling one start from another.

  const Body& body() const { return sim_body.body; }
  Buttons buttons() const {
    return program.holds().empty() ? Buttons{0} : program.holds().back().buttons;
  }
};

/// Plays trials, and reports those that come to stand on a floor.
class TrialRunner {
 public:
  using OnLanding = std::function<void(const Trial&, const Outcome&)>;

  /// Enough for a ladder as tall as the tallest map.
  static constexpr int longest_trial_ticks = to_ticks(120);

  /// `detector` may be null when nothing needs marking.
  TrialRunner(Simulator& simulator, const Floors& floors, const TriggerDetector* detector,
              OnLanding on_landing)
      : simulator_(simulator),
        floors_(floors),
        detector_(detector),
        on_landing_(std::move(on_landing)) {}

  /// Holds the buttons for `ticks`, or until `stop(body)`. Returns whether the trial goes on: it
  /// has not landed, died or grown too long.
  template <class Stop>
  bool hold_until(Trial& trial, int ticks, Buttons buttons, Stop&& stop) {
    int floor = no_floor;
    int held = 0;
    bool over = false;
    do {
      simulator_.advance(trial.sim_body, {buttons, trial.aim});
      if (detector_ != nullptr) detector_->notice(trial.body(), trial.triggers);
      floor = floors_.under(trial.body());
      trial.left |= floor != trial.start_floor;
      over = !trial.sim_body.alive || (trial.left && floor != no_floor);
    } while (++held < ticks && !over && !stop(trial.body()));
    trial.program.add(held, buttons, trial.aim);
    trial.ticks += held;
    if (over && on_end_) on_end_(trial);
    if (over && trial.sim_body.alive) {
      const Outcome outcome = outcome_on(floor, trial.sim_body, trial.ticks, floors_);
      if (outcome.landed) on_landing_(trial, outcome);
    }
    return !over && trial.ticks < longest_trial_ticks &&
           int(trial.program.holds().size()) < Program::max_edge_holds;
  }
  bool hold(Trial& trial, int ticks, Buttons buttons) {
    return hold_until(trial, ticks, buttons, [](const Body&) { return false; });
  }
  /// Plays a branch that holds the buttons to its end.
  void finish(Trial trial, Buttons buttons) {
    hold_until(trial, overtime_ticks, buttons,
               [](const Body& body) { return body.grounded() && body.velocity.x == 0; });
  }

  /// Is told of every trial that lands or dies.
  void on_end(std::function<void(const Trial&)> observer) { on_end_ = std::move(observer); }
  Simulator& simulator() { return simulator_; }

 private:
  Simulator& simulator_;
  const Floors& floors_;
  const TriggerDetector* detector_;
  OnLanding on_landing_;
  std::function<void(const Trial&)> on_end_;
};

/// The ladder that up or down might take hold of, or null.
inline const Shape* ladder_beside(const Body& body, const Terrain& terrain) {
  const Box reach{body.position - Vec2{0.1F, body_height}, body.position + Vec2{0.1F, 0.1F}};
  for (const Shape& shape : terrain.shapes().near(body.centre())) {
    if (surface_of(shape) == Surface::ladder && overlap(reach, shape.box)) return &shape;
  }
  return nullptr;
}

/// The aim `degrees` above the horizontal, toward `side`.
inline Aim aim_toward(int side, int degrees) {
  return turned({}, 10 * (side < 0 ? 180 - degrees : degrees));
}

}  // namespace rb::nav
