// The match that Quick Play starts.
#pragma once

#include <cstdint>

#include "game/app/maps/map_catalog.h"
#include "game/app/settings/settings.h"
#include "game/progress/profile.h"

namespace rb::app {

/// The stock arenas that suit its size, in an order that `seed` shuffles. A newcomer meets fewer
/// bots, and the arenas with the fewest dangers first.
MatchSetup quick_play_setup(const MapCatalog& catalog, const progress::Profile& profile,
                            std::uint64_t seed);

/// Where `auto` starts for this player, from 1 to 5.
float starting_auto_level(const progress::Profile& profile);

}  // namespace rb::app
