#include "game/map/course.h"

#include <algorithm>
#include <cmath>

#include "game/map/machinery.h"

namespace rb {
namespace {

/// How far below a checkpoint its floor may be, in tiles.
constexpr int deepest_checkpoint_floor = 6;

bool is_air(Tile tile) { return tile == Tile::empty || tile == Tile::ladder; }

bool is_floor(Tile tile) {
  return is_block(tile) || tile == Tile::platform || tile == Tile::slope_bottom_left ||
         tile == Tile::slope_bottom_right;
}

/// Whether a body can stand on this tile for as long as it likes.
bool is_safe_floor(const Map& map, int x, int y) {
  if (!is_floor(map.tile(x, y)) || y < 2) return false;
  if (!is_air(map.tile(x, y - 1)) || !is_air(map.tile(x, y - 2))) return false;
  const Box room{{float(x), float(y) - 1.5F}, {float(x + 1), float(y)}};
  const auto kills = [&](const Hazard& hazard) { return touches(hazard, room); };
  const auto crushes = [&](const Mover& mover) { return overlap(room, mover_bounds(mover)); };
  const auto is_here = [&](const auto& object) { return overlap(room, object.box); };
  return std::ranges::none_of(map.hazards, kills) && std::ranges::none_of(map.movers, crushes) &&
         std::ranges::none_of(map.doors, is_here) && std::ranges::none_of(map.jump_pads, is_here);
}

}  // namespace

Box gate_box(const Map& map, int gate) {
  return gate < std::ssize(map.checkpoints) ? map.checkpoints[gate] : goal_box(*map.goal);
}

std::optional<Vec2> checkpoint_floor(const Map& map, const Box& checkpoint) {
  const Vec2 foot{checkpoint.centre().x, checkpoint.max.y};
  const int bottom = int(std::ceil(checkpoint.max.y));
  std::optional<Vec2> best;
  for (int x = int(checkpoint.min.x); float(x) < checkpoint.max.x; ++x) {
    for (int y = int(checkpoint.min.y) + 1; y <= bottom + deepest_checkpoint_floor; ++y) {
      const Vec2 feet{float(x) + 0.5F, float(y)};
      const bool nearer = !best || distance(feet, foot) < distance(*best, foot);
      if (nearer && is_safe_floor(map, x, y)) best = feet;
      // What lies beneath the ground under a checkpoint is another part of the course.
      if (y >= bottom - 1 && !is_air(map.tile(x, y))) break;
    }
  }
  return best;
}

Vec2 respawn_place(const Map& map, int checkpoints_passed) {
  for (int i = checkpoints_passed - 1; i >= 0; --i) {
    if (const std::optional<Vec2> feet = checkpoint_floor(map, map.checkpoints[i])) return *feet;
  }
  return *map.start;
}

}  // namespace rb
