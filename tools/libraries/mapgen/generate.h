// Seeded random maps, for benchmarks and tournaments.
#pragma once

#include <cstdint>

#include "game/map/map.h"

namespace rb::tool {

inline constexpr int min_generated_width = 60;
inline constexpr int min_generated_height = 40;

/// A valid map in canonical form, the same on every machine, as dense at any size. Every spawn and
/// pickup can be reached from every other by construction: each obstacle lies inside the movement
/// bounds that docs/mapping.md lists, and nothing is simulated.
/// Every fifth seed gives an open arena, and the others rooms full of machines.
/// Throws Error for a size below the minimum or above max_map_side.
Map generate_map(std::uint64_t seed, int width = 100, int height = 60);

}  // namespace rb::tool
