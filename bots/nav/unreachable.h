// The items of a map that a player could not get to, and the places that one could not leave.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/nav/graph.h"
#include "game/map/inspect.h"

namespace rb::nav {

struct UnreachableItem {
  MapItem item;
  /// A spawn that has no route to it. Empty when the item is itself a spawn that has no route to
  /// the rest of the map.
  std::optional<Vec2> from;
};

/// The spawns at which a player lives with no floor below, as on a ladder or over a jump pad. The
/// graph joins floors and says nothing of these, so the functions below leave them out.
std::vector<Vec2> spawns_with_no_floor(const Terrain& terrain, const Graph& graph);

/// The items to which some spawn has no route, doors and their switches considered. A rocket jump
/// counts only from a spawn that can walk to a launcher. A spawn that is cut off from the others is
/// listed itself, in place of all that it cannot get to.
std::vector<UnreachableItem> find_unreachable(const Terrain& terrain,
                                              const std::shared_ptr<const Graph>& graph);
/// The same, as items alone.
std::vector<MapItem> unreachable_items(const Terrain& terrain,
                                       const std::shared_ptr<const Graph>& graph);

/// One place in each region that a player can get into, and from which there is no way, without a
/// rocket jump, back to a spawn or on to the goal.
std::vector<Vec2> places_with_no_way_out(const Terrain& terrain, const Graph& graph);

}  // namespace rb::nav
