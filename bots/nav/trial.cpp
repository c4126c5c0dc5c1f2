#include "bots/nav/trial.h"

namespace rb::nav {

bool TrialRunner::advance(Trial& trial, Buttons buttons) {
  simulator_.advance(trial.sim_body, {buttons, trial.aim});
  const Body& body = trial.body();
  trial.triggers.record(body);
  if (detector_ != nullptr) detector_->notice(body, trial.triggers);
  if (watched_.second != nullptr && watched_.second->taken_from(body.position)) {
    trial.triggers.pickup = std::int16_t(watched_.first);
  }
  if (forbidden_ && forbidden_(trial.sim_body)) trial.sim_body.alive = false;
  const int floor = floors_.under(body);
  trial.left |= floor != trial.start_floor || body.teleported();
  return trial.sim_body.alive && !(trial.left && floor != no_floor);
}

bool TrialRunner::end_hold(Trial& trial, int ticks, Buttons buttons, bool going) {
  if (trial.hold_count > 0 && trial.last_hold.buttons == buttons) {
    trial.last_hold.ticks += ticks;
  } else {
    if (trial.hold_count++ > 0) {
      past_holds_.push_back({trial.last_hold, trial.earlier_holds});
      trial.earlier_holds = int(past_holds_.size()) - 1;
    }
    trial.last_hold = {buttons, trial.aim, std::uint16_t(ticks)};
  }
  trial.ticks += ticks;
  if (going) return trial.ticks < longest_trial_ticks && trial.hold_count < max_program_holds;
  if (on_end_) on_end_(trial);
  if (trial.sim_body.alive) {
    const Outcome outcome =
        outcome_on(floors_.under(trial.body()), trial.sim_body, trial.ticks, floors_);
    if (outcome.landed) on_landing_(trial, outcome);
  }
  return false;
}

bool TrialRunner::hold(Trial& trial, int ticks, Buttons buttons) {
  return hold_until(trial, ticks, buttons, [](const Body&) { return false; });
}

void TrialRunner::finish(Trial trial, Buttons buttons) {
  hold_until(trial, overtime_ticks, buttons,
             [](const Body& body) { return body.grounded() && body.velocity.x == 0; });
}

std::vector<ButtonHold> TrialRunner::holds_of(const Trial& trial) const {
  std::vector<ButtonHold> holds(trial.hold_count, trial.last_hold);
  int index = trial.hold_count - 1;
  for (int past = trial.earlier_holds; past >= 0; past = past_holds_[past].earlier) {
    holds[--index] = past_holds_[past].hold;
  }
  return holds;
}

const Shape* ladder_beside(const Body& body, const Terrain& terrain) {
  const Box grip{body.position - Vec2{0.1F, body_height}, body.position + Vec2{0.1F, 0.1F}};
  for (const Shape& shape : terrain.shapes().near(body.centre())) {
    if (surface_of(shape) == Surface::ladder && overlap(grip, shape.box)) return &shape;
  }
  return nullptr;
}

}  // namespace rb::nav
