// What the layers of a brain share during one tick.
#pragma once

#include "bots/brain/character.h"
#include "bots/brain/faculties.h"
#include "bots/brain/memory.h"
#include "bots/brain/skill.h"
#include "bots/tactics/survey.h"

namespace rb::brain {

/// Drawn afresh every few seconds, by the character's leanings and the skill's judgement.
struct Mood {
  bool hunting = true;
  bool lazy = false;
  bool shrewd = true;  ///< It minds cover, firing lines, armor and the weapon for the range.
};

struct Situation {
  const Observation& now;
  const Memory& memory;
  const Briefing& briefing;
  const Character& character;
  const Skill& skill;
  const Faculties& faculties;
  const tactics::Survey& survey;
  Mood mood;
  nav::NodeId node = nav::no_node;  ///< Where the bot was at its last decision.
  const Track* target = nullptr;    ///< The enemy that it has in mind, in sight or not.

  const Terrain& terrain() const { return *survey.terrain(); }
  const Map& map() const { return terrain().map(); }
  const nav::Graph& graph() const { return *survey.graph(); }
  bool carrying() const { return now.enemy_flag.carrier == briefing.seat; }
  bool target_in_sight() const { return target != nullptr && target->in_sight; }
  /// Ticks since a thing was so, not counting the time that the news took.
  Tick age(Tick tick) const { return now.glance.tick - tick; }
  float range_to(const Track& track) const { return distance(now.feet(), track.body.position); }
};

}  // namespace rb::brain
