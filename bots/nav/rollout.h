// A rollout plays a program on a simulated body, to see where it would end.
#pragma once

#include <vector>

#include "bots/nav/floors.h"
#include "bots/nav/playback.h"
#include "bots/nav/self_state.h"
#include "bots/nav/simulator.h"

namespace rb::nav {

struct Outcome {
  Body body;  ///< At the end.
  int ticks = 0;
  int damage = 0;
  bool landed = false;  ///< Alive, on a floor, and slow enough to stay there.
  int floor = no_floor;
  float x = 0;  ///< On that floor, as it stands in the map file.
};

/// A program under way. It is over when the body stands on a floor, having either left the one it
/// started on or played every hold.
struct Move {
  Playback playback;
  int start_floor = no_floor;
  bool left = false;

  /// Call it after each tick, with the floor that the body is then on.
  bool ends_on(int floor, const Body& body) {
    left |= floor != start_floor || body.teleported();
    return floor != no_floor && (left || playback.finished());
  }
};

/// A body still in the air this long after its program's last hold is given up.
inline constexpr int overtime_ticks = 150;

/// A simulated copy of the bot, which is armed if the bot could fire a rocket now.
SimBody sim_body_of(const SelfState& self);

/// The outcome for a body that has just come to stand on `floor`, `ticks` into a move.
Outcome outcome_on(int floor, const SimBody& sim_body, int ticks, const Floors& floors);

/// Plays the rest of the move, calling `watch(sim_body)` after each tick.
template <class Watch>
Outcome play_out(Move move, SimBody sim_body, Aim aim, int turn_rate, Simulator& simulator,
                 const Floors& floors, Watch&& watch) {
  int ticks = 0;
  for (int overtime = 0; overtime < overtime_ticks && sim_body.alive;) {
    overtime += int(move.playback.finished());
    const Playback::Controls controls = move.playback.next(aim, turn_rate);
    aim = controls.aim.value_or(aim);
    simulator.advance(sim_body, {controls.buttons, aim});
    ++ticks;
    watch(sim_body);
    const int floor = floors.under(sim_body.body);
    if (move.ends_on(floor, sim_body.body)) return outcome_on(floor, sim_body, ticks, floors);
  }
  return {sim_body.body, ticks, sim_body.damage};
}

/// Plays the program from the bot's true state, its aim turning at `turn_rate`. `path`, if given,
/// gets the feet after each tick.
Outcome roll_out(const Program& program, const SelfState& self, int turn_rate,
                 const Terrain& terrain, const Floors& floors, std::vector<Vec2>* path = nullptr);

}  // namespace rb::nav
