// All that skill changes: reaction, aim, turning, fumbles, judgement and how far it looks ahead.
#pragma once

namespace rb::brain {

inline constexpr int min_skill = 1;
inline constexpr int max_skill = 5;
inline constexpr int usual_skill = 3;

struct Skill {
  int reaction_ticks = 0;
  float aim_error = 0;   ///< Typical degrees off a still target at middle range.
  int turn_rate = 0;     ///< Tenths of a degree a tick.
  float overshoot = 0;   ///< Share of the aim's speed that carries into the next tick.
  float fumble = 0;      ///< Chance of botching a harmless move.
  float judgement = 0;   ///< Chance of noticing the better choice: a dodge, a weapon, a lead.
  int search_width = 0;  ///< Plans that its look-ahead keeps.
  int search_depth = 0;  ///< Presses in each.
  bool swings = false;   ///< Whether it swings freely, or only as the graph's moves do.
};

/// A level between two whole ones gets numbers between theirs.
Skill skill_at(float level);

}  // namespace rb::brain
