// A fast run between two points, found by a wide beam search that shares no code with the bots.
#pragma once

#include <optional>
#include <vector>

#include "game/movement/step.h"

namespace rb::tool {

struct RunRequest {
  Vec2 from;
  Vec2 to;
  int turn_rate = 0;  ///< Tenths of a degree a tick.
  Tick first_tick = 0;
  int beam_width = 250;
};

/// The inputs of the quickest run found that comes within a tile of the goal alive, or nothing
/// when the search stops getting nearer.
///
/// The search holds one of 39 presses for 10 ticks at a time: left, right or neither, together
/// with nothing, jump, down, keeping the hook, or a new hook at one of nine angles. It keeps the
/// runs that are nearest to the goal through open tiles, now and a tenth of a second ahead.
std::optional<std::vector<Input>> find_reference_run(const Terrain& terrain,
                                                     const RunRequest& request);

}  // namespace rb::tool
