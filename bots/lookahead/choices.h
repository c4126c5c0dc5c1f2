// The presses that are worth trying from one state.
#pragma once

#include "bots/lookahead/press.h"
#include "bots/lookahead/situation.h"
#include "bots/tactics/travel_grid.h"
#include "engine/core/random.h"

namespace rb::lookahead {

using Choices = FixedVector<Press, 24>;

struct ChoiceRules {
  const tactics::TravelGrid& grid;
  const MapState& map_state;
  const Limits& limits;
  int turn_rate = 0;
  int press_ticks = 0;
  /// In a fight it tries every side, and throws its hook any way. Otherwise it keeps to the presses
  /// that lead along `heading`.
  bool fighting = false;
  bool may_rocket_jump = false;
  /// The press's place in its plan. Later presses only judge the first, so fewer of them are tried.
  bool first = true;
  bool last = false;
  /// The unit vector toward an enemy whose shots it is dodging, or zero.
  Vec2 line_of_fire;
};

/// They are scheduled. `heading` is the unit vector toward the goal, or zero.
Choices choices_from(const State& state, Vec2 heading, const ChoiceRules& rules,
                     nav::Simulator& simulator, Random& random);

}  // namespace rb::lookahead
