// What every part of the follower works with, and the buttons that walk a floor.
#pragma once

#include "bots/nav/graph.h"
#include "bots/nav/rollout.h"

namespace rb::nav {

/// One bot at one tick.
struct Course {
  const Terrain& terrain;
  const Graph& graph;
  const Traveller& self;
  int turn_rate = instant_turn;
  int floor = no_floor;  ///< That it stands on.
  float x = 0;           ///< On that floor, as it stands in the map file.

  const Floors& floors() const { return graph.floors(); }
  Tick tick() const { return self.moment.tick; }
  float speed() const { return self.body.velocity.x; }
};

/// A program that a roll-out from the body's true state has shown to work.
struct Rehearsal {
  Program program;
  Outcome outcome;
  std::vector<Vec2> path;  ///< The feet after each tick.
};

inline Rehearsal rehearse(const Program& program, const Course& course) {
  Rehearsal rehearsal{program};
  rehearsal.path.reserve(128);
  rehearsal.outcome = roll_out(program, course.self, course.turn_rate, course.terrain,
                               course.floors(), &rehearsal.path);
  return rehearsal;
}

/// Runs toward `x` on the body's floor, and brakes in time to stop there.
inline Buttons walk_to(float x, const Course& course) {
  constexpr float close_enough = 0.04F;
  const Floor& floor = course.floors()[course.floor];
  const float left = std::abs(x - course.x);
  const int side = sign(x - course.x);
  const float closing = course.speed() * float(side);
  const float stopping = closing * (closing / (2 * floor.deceleration()) + tick_seconds / 2);
  if (left > close_enough && (closing <= 0 || stopping < left)) return button::toward(side);
  const bool skidding = course.self.body.on_ice && std::abs(course.speed()) > 0.4F;
  return skidding ? button::toward(-sign(course.speed())) : 0;
}

}  // namespace rb::nav
