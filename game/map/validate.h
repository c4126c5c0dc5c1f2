// The limits that every map keeps, whether it came from Tiled, a download or a replay.
#pragma once

#include <string>
#include <vector>

#include "game/map/map.h"

namespace rb {

/// For the title, the author and the theme.
inline constexpr std::size_t max_map_text_bytes = 96;
inline constexpr std::size_t max_hint_bytes = 200;
/// For a period, and for any other time in a map.
inline constexpr int max_period_seconds = 24 * 60 * 60;
/// How far past the map's edge a mover may reach, in tiles.
inline constexpr float mover_overhang = 8;

constexpr Box bounds_of(const Map& map) { return {{}, {float(map.width), float(map.height)}}; }

/// Throws Error unless each side is from 1 to max_map_side tiles.
void validate_size(std::int64_t width, std::int64_t height);
/// Every reason why the map is not safe to play and to show, each naming the place and the cause.
std::vector<std::string> map_faults(const Map& map);
/// Throws Error with the first of `map_faults`, if there is one.
void validate(const Map& map);

}  // namespace rb
