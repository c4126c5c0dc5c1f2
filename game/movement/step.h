// The one function that moves every body: on the server, in prediction and in a bot's look-ahead.
#pragma once

#include <span>

#include "game/map/terrain.h"
#include "game/movement/body.h"
#include "game/movement/input.h"
#include "game/movement/tuning.h"

namespace rb {

/// A player's place in a match, from 0.
using Seat = int;
inline constexpr Seat no_seat = -1;
inline constexpr int max_seats = 64;

/// Another player or a walker, where this player sees it.
struct Target {
  Seat seat = no_seat;  ///< From `max_seats` up, a walker's id.
  Vec2 position;
  bool hook_only = false;  ///< Shots pass through it.
};

/// All that `step` needs besides the map.
struct Surroundings {
  MapState map_state;                     ///< Before the step.
  std::span<const Target> targets;        ///< Bodies the hook can catch, ascending by seat.
  float ground_speed = tuning.run_speed;  ///< Only walkers have another.
};

/// Advances one body from `around.map_state.tick` to the next tick. Pure: equal arguments give
/// equal bits on every machine. Afterwards the caller advances that tick and, when the body signals
/// `on_switch`, calls `touch_switches`. Teleporting happens here too: see Body::teleported.
Body step(Body body, Input input, const Terrain& terrain, const Surroundings& around);
/// The same without the copies, for loops that do little else.
void step_in_place(Body& body, Input input, const Terrain& terrain, const Surroundings& around);

/// A body at rest at `feet`, or as near as it fits; crushed if it fits nowhere near.
Body body_at(Vec2 feet, const Terrain& terrain, const MapState& map_state);

/// The body with its velocity changed from outside, and off its floor or ladder if that follows.
Body pushed(Body body, Vec2 change);
/// One tick of being reeled in by another player's hook, toward that player's centre.
Body dragged(Body body, Vec2 toward);

/// Health lost to a landing at Body::impact.
int fall_damage(float impact);

/// Differs between tunings, so that stored graphs and replays can tell.
std::uint64_t movement_fingerprint();

}  // namespace rb
