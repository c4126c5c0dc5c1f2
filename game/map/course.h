// A map as a race course: its gates, and where a racer who dies comes back.
#pragma once

#include <optional>

#include "game/map/map.h"

namespace rb {

/// Whether the map has both a `start` and a `goal`.
inline bool is_course(const Map& map) { return map.start && map.goal; }

/// A body that touches this has reached the goal at `feet`.
constexpr Box goal_box(Vec2 feet) { return {{feet.x - 1, feet.y - 3}, {feet.x + 1, feet.y}}; }

/// A course's gates are its checkpoints in order, and then its goal.
inline int gate_count(const Map& map) { return int(map.checkpoints.size()) + 1; }
Box gate_box(const Map& map, int gate);

/// The safe floor in the checkpoint, or a little below it, that is nearest to its bottom centre.
/// Nothing when it has none, as when it hangs over lava.
std::optional<Vec2> checkpoint_floor(const Map& map, const Box& checkpoint);

/// Where a racer who has passed this many checkpoints comes back after a death: the floor of the
/// latest that has one, or else the start.
Vec2 respawn_place(const Map& map, int checkpoints_passed);

}  // namespace rb
