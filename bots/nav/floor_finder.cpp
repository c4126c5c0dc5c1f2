#include "bots/nav/floor_finder.h"

#include <algorithm>
#include <cmath>

#include "bots/nav/safe_time.h"

namespace rb::nav {
namespace {

/// Floors keep this far from what moves or kills. Narrow floors keep as far as there is room for.
constexpr float danger_margin = 0.25F;
constexpr float least_danger_margin = 0.004F;
/// How far the feet must be able to move on a narrow floor: at the least, and before any is given
/// up for a margin.
constexpr float least_narrow_width = 0.1F;
constexpr float wanted_narrow_width = 0.3F;
/// A gap with more room than this has an ordinary floor in it.
constexpr float widest_gap = 1.6F;
constexpr int longest_walk_ticks = 40;
/// A door that is shut for less time than this is of no use to stand on.
constexpr int least_shut_ticks = 20;

bool in_danger(const Terrain& terrain, Vec2 feet, float margin = danger_margin) {
  Box box = body_box(feet);
  box.min.x -= margin;
  box.max.x += margin;
  return std::ranges::any_of(terrain.shapes().near(box.centre()), [&](const Shape& shape) {
    const Surface surface = surface_of(shape);
    return surface >= Surface::lava && surface != Surface::door_switch &&
           terrain.ever_meets(shape, box);
  });
}

bool in_ground(const Terrain& terrain, Vec2 feet) {
  const Box box = body_box(feet);
  return std::ranges::any_of(terrain.shapes().near(box.centre()), [&](const Shape& shape) {
    return surface_of(shape) <= Surface::ice && overlap(box, shape);
  });
}

/// Whether the whole body is over the top of a door.
bool only_on_door(const Terrain& terrain, Vec2 feet) {
  const Box box = body_box(feet);
  return std::ranges::any_of(terrain.shapes().near(box.centre()), [&](const Shape& shape) {
    return surface_of(shape) == Surface::door && std::abs(shape.box.min.y - feet.y) < 4 * skin &&
           box.min.x >= shape.box.min.x && box.max.x <= shape.box.max.x;
  });
}

/// Whether the tile has a top to stand on.
bool has_top(const Map& map, int x, int y) {
  const Tile tile = map.tile(x, y);
  const Tile above = map.tile(x, y - 1);
  return tile != Tile::empty && tile != Tile::lava && !is_block(above) &&
         (tile != Tile::ladder || above != Tile::ladder);
}

/// A body standing in the middle of one tile's top.
struct Stand {
  Vec2 feet;
  int row = 0;
  bool icy = false;
  int left = -1;  ///< The stand that walking leads to, in the next column.
  int right = -1;
};

Body body_on(const Terrain& terrain, int x, int row) {
  static constexpr MapState map_state;
  return body_at({float(x) + 0.5F, float(row)}, terrain, map_state);
}

struct Walk {
  std::vector<Vec2> path;  ///< From the start, for as long as it was safely on the ground.
  bool walled = false;
};

/// Walks up to one tile.
Walk walk_from(const Terrain& terrain, const Stand& stand, int side) {
  const Surroundings around;
  Body body = body_on(terrain, int(stand.feet.x), stand.row);
  Walk walk;
  walk.path.reserve(12);
  walk.path.push_back(body.position);
  for (int tick = 0; tick < longest_walk_ticks; ++tick) {
    step_in_place(body, {button::toward(side)}, terrain, around);
    if (!body.grounded() || body.mover >= 0 || body.teleported() ||
        in_danger(terrain, body.position) || only_on_door(terrain, body.position)) {
      break;
    }
    walk.path.push_back(body.position);
    walk.walled = body.velocity.x == 0;
    if (walk.walled || std::abs(body.position.x - walk.path.front().x) >= 0.9F) break;
  }
  return walk;
}

/// Whether there is no slope at or just above the row, in the column or the next.
bool level_between(const Map& map, int x, int row) {
  for (int y = row - 2; y <= row; ++y) {
    if (is_slope(map.tile(x, y)) || is_slope(map.tile(x + 1, y))) return false;
  }
  return true;
}

/// Which of `next`, the stands of the neighbouring column, a walk toward `side` gets to; or -1.
int stand_reached(const Terrain& terrain, const Stand& from, int side,
                  std::span<const Stand> next) {
  auto stand = std::ranges::lower_bound(next, from.row - 1, {}, &Stand::row);
  const bool level = level_between(terrain.map(), int(from.feet.x) + std::min(side, 0), from.row);
  for (; stand != next.end() && stand->row <= from.row + 1; ++stand) {
    if (level && stand->row == from.row) return int(stand - next.begin());
    const Vec2 miss = stand->feet - walk_from(terrain, from, side).path.back();
    if (std::abs(miss.x) < 0.15F && std::abs(miss.y) < 0.4F) return int(stand - next.begin());
  }
  return -1;
}

/// Finds how far the floor goes past its last stand, and adds a spot on the brink.
void finish_end(const Terrain& terrain, const Stand& last, int side, Floor& floor) {
  const Walk walk = walk_from(terrain, last, side);
  (side < 0 ? floor.left : floor.right) = walk.path.back().x;
  (side < 0 ? floor.walled_left : floor.walled_right) = walk.walled;
  const auto brink = std::find_if(walk.path.rbegin(), walk.path.rend(), [&](Vec2 feet) {
    return std::abs(feet.x - last.feet.x) <= 0.6F;
  });
  if (!walk.walled && std::abs(brink->x - last.feet.x) > 0.25F) {
    floor.spots.insert(side < 0 ? floor.spots.begin() : floor.spots.end(), *brink);
  }
}

/// The narrow floor whose middle is on this tile, if there is one.
std::optional<Floor> narrow_floor_on(const Terrain& terrain, int column, int row) {
  constexpr int samples = 8;
  constexpr float stride = 1.0F / 128;
  const Map& map = terrain.map();
  const float y = float(row) - skin;
  const auto fits = [&](float x) {
    return x > 0 && has_top(map, int(x), row) && !is_slope(map.tile(int(x), row)) &&
           !in_danger(terrain, {x, y}, least_danger_margin) && !in_ground(terrain, {x, y});
  };
  for (int sample = 0; sample < samples; ++sample) {
    float left = float(column) + float(sample) / samples;
    if (!fits(left)) continue;
    float right = left;
    while (right - left < widest_gap && fits(left - stride)) left -= stride;
    while (right - left < widest_gap && fits(right + stride)) right += stride;
    const float width = right - left;
    const float middle = (left + right) / 2;
    if (width >= widest_gap) return {};
    if (width < least_narrow_width || int(middle) != column) continue;
    for (int x = int(std::ceil(left - 0.5F)); float(x) + 0.5F <= right; ++x) {
      if (!in_danger(terrain, {float(x) + 0.5F, y})) return {};
    }
    const float margin = std::clamp((width - wanted_narrow_width) / 2, 0.0F, danger_margin);
    return Floor{.spots = {position_on_grid({middle, y})},
                 .left = left + margin,
                 .right = right - margin,
                 .icy = map.tile(column, row) == Tile::ice,
                 .narrow = true};
  }
  return {};
}

/// Also adds the column's narrow floors to `floors`.
std::vector<Stand> stands_in_column(const Terrain& terrain, int x, std::vector<Floor>& floors) {
  std::vector<Stand> stands;
  for (int y = 1; y < terrain.map().height; ++y) {
    const Vec2 feet{float(x) + 0.5F, float(y) - skin};
    if (!has_top(terrain.map(), x, y) || in_ground(terrain, feet)) continue;
    if (in_danger(terrain, feet)) {
      if (auto narrow = narrow_floor_on(terrain, x, y)) floors.push_back(std::move(*narrow));
      continue;
    }
    const Body body = body_on(terrain, x, y);
    if (body.grounded() && body.mover < 0) stands.push_back({body.position, y, body.on_ice});
  }
  return stands;
}

void add_ground_floors(const Terrain& terrain, std::vector<Floor>& floors) {
  const int width = terrain.map().width;
  std::vector<std::vector<Stand>> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = stands_in_column(terrain, x, floors);
  // Where a slope forks off under a platform, only the pair that lead to each other are joined.
  for (int x = 0; x + 1 < width; ++x) {
    for (int i = 0; i < int(columns[x].size()); ++i) {
      const int next = stand_reached(terrain, columns[x][i], 1, columns[x + 1]);
      if (next >= 0 && stand_reached(terrain, columns[x + 1][next], -1, columns[x]) == i) {
        columns[x][i].right = next;
        columns[x + 1][next].left = i;
      }
    }
  }
  for (int x = 0; x < width; ++x) {
    for (const Stand& first : columns[x]) {
      if (first.left >= 0) continue;
      Floor floor;
      const Stand* stand = &first;
      for (int next = x + 1;; stand = &columns[next++][stand->right]) {
        floor.spots.push_back(stand->feet);
        floor.icy |= stand->icy;
        if (stand->right < 0) break;
      }
      finish_end(terrain, first, -1, floor);
      finish_end(terrain, *stand, 1, floor);
      floors.push_back(std::move(floor));
    }
  }
}

/// Evenly spread along the top of the box, at most a tile apart and `inset` from its ends.
std::vector<Vec2> spots_on(const Box& box, float inset) {
  inset = std::min(inset, box.size().x / 2);
  const float span = box.size().x - 2 * inset;
  const int gaps = int(std::ceil(span));
  std::vector<Vec2> spots;
  for (int i = 0; i <= gaps; ++i) {
    const float x = box.min.x + inset + (gaps > 0 ? span * float(i) / float(gaps) : 0);
    spots.push_back(position_on_grid({x, box.min.y - skin}));
  }
  return spots;
}

/// A floor for each part of the door's top that has headroom and is out of danger.
void add_door_floors(const Terrain& terrain, int index, std::vector<Floor>& floors) {
  constexpr float stride = 0.1F;
  const Door& door = terrain.map().doors[index];
  if (door.switch_index < 0 && door.cycle.period - door.open_ticks < least_shut_ticks) return;
  const auto fits = [&](Vec2 feet) {
    return feet.x > door.box.min.x - 0.3F && feet.x < door.box.max.x + 0.3F &&
           !in_ground(terrain, feet) && !in_danger(terrain, feet);
  };
  const auto end_toward = [&](Vec2 feet, float side, bool& walled) {
    while (fits(feet + Vec2{side * stride, 0})) feet.x += side * stride;
    walled = in_ground(terrain, feet + Vec2{side * stride, 0});
    return feet.x;
  };
  const std::vector<Vec2> spots = spots_on(door.box, 0.3F);
  for (auto first = std::ranges::find_if(spots, fits); first != spots.end();) {
    const auto last = std::find_if_not(first, spots.end(), fits);
    Floor floor{.spots = {first, last}, .unsafe = true, .door = index};
    floor.left = end_toward(floor.spots.front(), -1, floor.walled_left);
    floor.right = end_toward(floor.spots.back(), 1, floor.walled_right);
    floors.push_back(std::move(floor));
    first = std::find_if(last, spots.end(), fits);
  }
}

Floor mover_floor(const Terrain& terrain, int index) {
  const Box& box = terrain.map().movers[index].box;
  Floor floor{.spots = spots_on(box, body_width / 2 + danger_margin),
              .left = box.min.x - danger_margin,
              .right = box.max.x + danger_margin,
              .mover = index};
  floor.dangers = find_ride_dangers(terrain, floor);
  floor.unsafe = !floor.dangers.empty();
  return floor;
}

}  // namespace

std::vector<Floor> find_floors(const Terrain& terrain) {
  const Map& map = terrain.map();
  std::vector<Floor> floors;
  add_ground_floors(terrain, floors);
  for (int i = 0; i < int(map.doors.size()); ++i) add_door_floors(terrain, i, floors);
  for (int i = 0; i < int(map.movers.size()); ++i) floors.push_back(mover_floor(terrain, i));
  return floors;
}

}  // namespace rb::nav
