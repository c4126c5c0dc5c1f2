// The simulation's unit of time.
#pragma once

#include <cstdint>

namespace rb {

using Tick = std::int64_t;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;
/// Earlier than anything that happened, yet safe to subtract from.
inline constexpr Tick never = -(Tick{1} << 60);

/// To the nearest tick; `seconds` must not be negative.
constexpr int to_ticks(double seconds) { return (int(seconds * 2 * ticks_per_second) + 1) / 2; }
constexpr double to_seconds(Tick ticks) { return double(ticks) / ticks_per_second; }

}  // namespace rb
