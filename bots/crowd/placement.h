// Where civilians start, zombies rise and the helicopter lands, chosen from the graph.
// Each needs a graph that has homes.
#pragma once

#include "bots/crowd/crowd.h"

namespace rb::crowd {

Vec2 civilian_start(const WalkGraph& graph, Random& random);
/// As far from everybody as it can find, and from where it can get to a civilian.
Vec2 zombie_start(const WalkGraph& graph, const CrowdView& view, Random& random);
/// A place with room overhead, that many civilians can get to, and away from the last one.
Vec2 landing_place(const WalkGraph& graph, const CrowdView& view, std::optional<Vec2> last,
                   Random& random);

}  // namespace rb::crowd
