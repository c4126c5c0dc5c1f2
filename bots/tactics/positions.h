// Where to stand in a fight, and which ways there to avoid.
#pragma once

#include <optional>

#include "bots/nav/navigator.h"
#include "bots/tactics/tactical_map.h"

namespace rb::tactics {

/// A player, where it was last known to be.
struct Shooter {
  NodeId node = no_node;
  Vec2 position;
  Vec2 facing;  ///< Of unit length.
};

/// What each quality of a point is worth to a bot.
struct PositionWeights {
  float sight = 0;  ///< Of the enemy; negative to hide.
  float range = 0;  ///< Being `best_range` away.
  float best_range = 10;
  float travel = 0;    ///< Lost for each second of getting there.
  float exposure = 0;  ///< Lost to flanking, and for each other enemy with a line to it.
  float cover = 0;     ///< Being one step from the other side of the enemy's line of sight.
  float flank = 0;     ///< Being behind or above the enemy.
  float escape = 0;    ///< Being there long before the enemy could.
  float within_seconds = 2;
};

struct RatedNode {
  NodeId node = no_node;
  float score = 0;
};

/// A step away from a point that the enemy sees, one that it does not; or the other way round.
/// The seen one of such a pair is a peek point, and the hidden one is cover.
std::optional<NodeId> across_sight_line(const TacticalMap& tactical_map, NodeId node, NodeId enemy);

/// Seconds from `from` to the nearest point that the enemy cannot see, if one is in the table.
std::optional<float> seconds_to_cover(const TacticalMap& tactical_map, NodeId from, NodeId enemy);

/// Every point near `from` where a body can stay and from which it can come back.
std::vector<RatedNode> rate_positions(const TacticalMap& tactical_map, NodeId from,
                                      const Shooter& enemy, std::span<const Shooter> other_enemies,
                                      const PositionWeights& weights);

/// Prices the points that enemies can see, most of all where they aim, and those that team-mates
/// are aiming through. Ascending by node, each once.
std::vector<nav::NodeCost> firing_line_costs(const TacticalMap& tactical_map,
                                             std::span<const Shooter> enemies,
                                             std::span<const Shooter> team_mates);

}  // namespace rb::tactics
