// What the layers of a brain share during one tick.
#pragma once

#include "bots/brain/character.h"
#include "bots/brain/features.h"
#include "bots/brain/memory.h"
#include "bots/brain/skill.h"
#include "bots/brain/team_order.h"
#include "bots/tactics/tactical_map.h"

namespace rb::brain {

/// Drawn afresh every few seconds, by the character's leanings and the skill's judgement.
struct Mood {
  bool hunting = true;
  bool lazy = false;
  bool tactical = true;  ///< It minds cover, firing lines, armor and the weapon for the range.
};

struct BrainContext {
  const Observation& now;
  const Memory& memory;
  const MatchInfo& match_info;
  const Character& character;
  const Skill& skill;
  const Features& features;
  const tactics::TacticalMap& tactical_map;
  Mood mood;
  nav::NodeId node = nav::no_node;  ///< Where the bot was at its last decision.
  const Track* target = nullptr;    ///< The enemy that it has in mind, in sight or not.
  std::optional<TeamOrder> order;

  const Terrain& terrain() const { return *tactical_map.terrain(); }
  const Map& map() const { return terrain().map(); }
  const nav::Graph& graph() const { return *tactical_map.graph(); }
  bool carrying() const { return now.enemy_flag.carrier == match_info.seat; }
  bool ordered(TeamOrder::Kind kind) const { return order && order->kind == kind; }
  /// Whether both its skill and its character let it use the hook freely.
  bool swings() const { return skill.swings && character.moves.hook; }
  bool target_in_sight() const { return target != nullptr && target->in_sight; }
  /// Ticks since a thing was so, not counting the time that the news took.
  Tick age(Tick tick) const { return now.vision.tick - tick; }
  float range_to(const Track& track) const { return distance(now.feet(), track.body.position); }
};

}  // namespace rb::brain
