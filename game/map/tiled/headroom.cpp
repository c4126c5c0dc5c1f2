#include "game/map/tiled/headroom.h"

#include "game/map/machinery.h"

namespace rb::tiled {
namespace {

/// From a floor to the head of a body at the top of its jump.
constexpr float jump_room = 5.5F;
/// What a floor gets when it lacks that: enough to be flung by a rope too.
constexpr float ample_room = 14;
constexpr float room_over_throw = 2;
/// A wall this thin at the side of the map is its boundary, and its top is not meant to be stood
/// on.
constexpr int widest_side_wall = 4;

bool stops_a_body(Tile tile) { return is_block(tile) || is_slope(tile); }

/// Whether open tiles lead from a spawn or an exit to the map's top edge.
bool is_open_to_sky(const Map& map) {
  std::vector<bool> seen(map.tiles.size());
  std::vector<std::pair<int, int>> open;
  const auto visit = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= map.width || y >= map.height || stops_a_body(map.tile(x, y))) return;
    const std::size_t index = std::size_t(y) * map.width + x;
    if (!seen[index]) open.emplace_back(x, y);
    seen[index] = true;
  };
  const auto visit_head = [&](Vec2 feet) {
    visit(int(feet.x), int(std::max(feet.y - 1.25F, 0.0F)));
  };
  for (const Spawn& spawn : map.spawns) visit_head(spawn.position);
  for (const Teleporter& teleporter : map.teleporters) visit_head(teleporter.exit);
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (y == 0) return true;
    visit(x, y + 1);
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
  }
  return false;
}

/// The columns between the side walls, as the first and one past the last.
std::pair<int, int> between_side_walls(const Map& map) {
  int left = 0;
  int right = 0;
  while (is_block(map.tile(left, 0))) ++left;
  while (is_block(map.tile(map.width - 1 - right, 0))) ++right;
  // A wall goes down, where a ledge has air under it.
  const auto is_wall = [&](int x, int width) {
    return width <= widest_side_wall && is_block(map.tile(x, 1)) && is_block(map.tile(x, 2));
  };
  return {is_wall(0, left) ? left : 0, map.width - (is_wall(map.width - 1, right) ? right : 0)};
}

}  // namespace

int rows_of_headroom(const Map& map) {
  if (!is_open_to_sky(map)) return 0;
  float rows = 0;
  const auto under_sky = [&](float x, float y) {
    for (int row = 0; float(row + 1) <= std::min(y, float(map.height)); ++row) {
      if (stops_a_body(map.tile(int(std::clamp(x, 0.0F, float(map.width))), row))) return false;
    }
    return true;
  };
  const auto add_floor = [&](float x, float y) {
    if (y < jump_room && under_sky(x, y)) rows = std::max(rows, ample_room - y);
  };
  const auto [first, end] = between_side_walls(map);
  for (int x = first; x < end; ++x) {
    for (int y = 0; float(y) < jump_room; ++y) {
      if (map.tile(x, y) != Tile::empty && map.tile(x, y) != Tile::lava)
        add_floor(float(x), float(y));
    }
  }
  for (const Mover& mover : map.movers) add_floor(mover.box.centre().x, mover_bounds(mover).min.y);
  for (const Door& door : map.doors) add_floor(door.box.centre().x, door.box.min.y);
  for (const JumpPad& pad : map.jump_pads) {
    if (under_sky(pad.box.centre().x, pad.box.min.y))
      rows = std::max(rows, pad.height + room_over_throw - pad.box.max.y);
  }
  return int(std::ceil(std::min(rows, float(max_map_side - map.height))));
}

}  // namespace rb::tiled
