// What every part of the follower works with, and the buttons that walk a floor.
#pragma once

#include "bots/nav/graph.h"
#include "bots/nav/rollout.h"

namespace rb::nav {

/// One bot at one tick.
struct FollowContext {
  const Terrain& terrain;
  const Graph& graph;
  const SelfState& self;
  int turn_rate = instant_turn;
  int floor = no_floor;  ///< That it stands on.
  float x = 0;           ///< On that floor, as it stands in the map file.

  const Floors& floors() const { return graph.floors(); }
  Tick tick() const { return self.map_state.tick; }
  float speed() const { return self.body.velocity.x; }
};

/// A program that a roll-out from the body's true state has shown to work.
struct Rollout {
  Program program;
  Outcome outcome;
  std::vector<Vec2> path;  ///< The feet after each tick.
};

inline Rollout simulate_program(const Program& program, const FollowContext& context) {
  Rollout rollout{program};
  rollout.path.reserve(128);
  rollout.outcome = roll_out(program, context.self, context.turn_rate, context.terrain,
                             context.floors(), &rollout.path);
  return rollout;
}

/// Runs toward `x` on the body's floor, and brakes in time to stop there.
inline Buttons walk_to(float x, const FollowContext& context) {
  constexpr float close_enough = 0.04F;
  const Floor& floor = context.floors()[context.floor];
  const float left = std::abs(x - context.x);
  const int side = sign(x - context.x);
  const float closing = context.speed() * float(side);
  const float stopping = closing * (closing / (2 * floor.deceleration()) + tick_seconds / 2);
  if (left > close_enough && (closing <= 0 || stopping < left)) return button::toward(side);
  const bool skidding = context.self.body.on_ice && std::abs(context.speed()) > 0.4F;
  return skidding ? button::toward(-sign(context.speed())) : 0;
}

}  // namespace rb::nav
