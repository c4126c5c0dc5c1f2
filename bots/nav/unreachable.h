// The items of a map that a bot could not get to.
#pragma once

#include "bots/nav/graph.h"
#include "game/map/inspect.h"

namespace rb::nav {

/// Those to which some spawn has no route, doors and their switches considered. A rocket jump
/// counts only from a spawn that can walk to a launcher.
std::vector<MapItem> unreachable_items(const Terrain& terrain,
                                       const std::shared_ptr<const Graph>& graph);

}  // namespace rb::nav
