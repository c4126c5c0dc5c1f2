#include "bots/nav/floors.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

/// Floors keep this far from what moves or kills.
constexpr float danger_margin = 0.25F;
/// A body this far past a floor's end still counts as on it.
constexpr float overhang = 0.2F;
/// Feet differ from a spot's height by up to this, on a slope.
constexpr float height_slack = 0.95F;
constexpr int longest_stroll_ticks = 40;

bool in_danger(const Terrain& terrain, Vec2 feet) {
  Box box = body_box(feet);
  box.min.x -= danger_margin;
  box.max.x += danger_margin;
  return std::ranges::any_of(terrain.shapes().near(box.centre()), [&](const Shape& shape) {
    const Surface surface = surface_of(shape);
    return surface >= Surface::lava && surface != Surface::door_switch &&
           terrain.ever_meets(shape, box);
  });
}

/// A body standing in the middle of one tile's top.
struct Perch {
  Body body;
  int left = -1;  ///< The perch that walking leads to, in the next column.
  int right = -1;
};

std::vector<Perch> perches_in_column(const Terrain& terrain, int x) {
  const Map& map = terrain.map();
  const MapState map_state;
  std::vector<Perch> perches;
  for (int y = 1; y < map.height; ++y) {
    const Tile tile = map.tile(x, y);
    if (tile == Tile::empty || tile == Tile::lava || is_block(map.tile(x, y - 1))) continue;
    const Vec2 feet{float(x) + 0.5F, float(y) - skin};
    if (terrain.blocked(body_box(feet), map_state) || in_danger(terrain, feet)) continue;
    const Body body = body_at({feet.x, float(y)}, terrain, map_state);
    if (body.grounded() && body.mover < 0) perches.push_back({body});
  }
  return perches;
}

struct Stroll {
  std::vector<Vec2> path;  ///< From the start, for as long as it was safely on the ground.
  bool walled = false;
};

/// Walks up to one tile.
Stroll stroll(const Terrain& terrain, Body body, int side) {
  const Surroundings around;
  Stroll walk{{body.position}};
  for (int tick = 0; tick < longest_stroll_ticks; ++tick) {
    body = step(body, {button::toward(side)}, terrain, around);
    if (!body.grounded() || body.mover >= 0 || in_danger(terrain, body.position)) break;
    walk.path.push_back(body.position);
    walk.walled = body.velocity.x == 0;
    if (walk.walled || std::abs(body.position.x - walk.path.front().x) >= 0.9F) break;
  }
  return walk;
}

int perch_reached(const Terrain& terrain, const Perch& from, int side,
                  std::span<const Perch> next) {
  const Vec2 end = stroll(terrain, from.body, side).path.back();
  const auto found = std::ranges::find_if(next, [&](const Perch& perch) {
    const Vec2 miss = perch.body.position - end;
    return std::abs(miss.x) < 0.15F && std::abs(miss.y) < 0.4F;
  });
  return found == next.end() ? -1 : int(found - next.begin());
}

/// Finds how far the floor goes past its last perch, and adds a spot on the brink.
void finish_end(const Terrain& terrain, const Body& last, int side, Floor& floor) {
  const Stroll walk = stroll(terrain, last, side);
  (side < 0 ? floor.left : floor.right) = walk.path.back().x;
  (side < 0 ? floor.walled_left : floor.walled_right) = walk.walled;
  const auto brink = std::find_if(walk.path.rbegin(), walk.path.rend(), [&](Vec2 feet) {
    return std::abs(feet.x - last.position.x) <= 0.6F;
  });
  if (!walk.walled && std::abs(brink->x - last.position.x) > 0.25F) {
    floor.spots.insert(side < 0 ? floor.spots.begin() : floor.spots.end(), *brink);
  }
}

std::vector<Floor> fixed_floors(const Terrain& terrain) {
  const int width = terrain.map().width;
  std::vector<std::vector<Perch>> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = perches_in_column(terrain, x);
  // Where a slope forks off under a platform, only the pair that lead to each other are joined.
  for (int x = 0; x + 1 < width; ++x) {
    for (int i = 0; i < int(columns[x].size()); ++i) {
      const int next = perch_reached(terrain, columns[x][i], 1, columns[x + 1]);
      if (next >= 0 && perch_reached(terrain, columns[x + 1][next], -1, columns[x]) == i) {
        columns[x][i].right = next;
        columns[x + 1][next].left = i;
      }
    }
  }
  std::vector<Floor> floors;
  for (int x = 0; x < width; ++x) {
    for (const Perch& first : columns[x]) {
      if (first.left >= 0) continue;
      Floor floor;
      const Perch* perch = &first;
      for (int next = x + 1;; perch = &columns[next++][perch->right]) {
        floor.spots.push_back(perch->body.position);
        floor.icy |= perch->body.on_ice;
        if (perch->right < 0) break;
      }
      finish_end(terrain, first.body, -1, floor);
      finish_end(terrain, perch->body, 1, floor);
      floors.push_back(std::move(floor));
    }
  }
  return floors;
}

Floor floor_on(const Mover& mover, int index) {
  const Box& box = mover.box;
  Floor floor{
      .left = box.min.x - danger_margin, .right = box.max.x + danger_margin, .mover = index};
  const float inset = std::min(body_width / 2 + danger_margin, box.size().x / 2);
  const float span = box.size().x - 2 * inset;
  const int gaps = int(std::ceil(span));
  for (int i = 0; i <= gaps; ++i) {
    const float x = box.min.x + inset + (gaps > 0 ? span * float(i) / float(gaps) : 0);
    floor.spots.push_back(position_on_grid({x, box.min.y - skin}));
  }
  return floor;
}

}  // namespace

Vec2 Floor::nearest_spot(float x) const {
  const auto after = std::ranges::lower_bound(spots, x, {}, &Vec2::x);
  if (after == spots.begin()) return *after;
  return after == spots.end() || x - after[-1].x < after->x - x ? after[-1] : *after;
}

float Floor::acceleration() const {
  return icy ? tuning.ice_acceleration : tuning.run_acceleration;
}

float Floor::deceleration() const { return icy ? tuning.ice_acceleration : tuning.run_braking; }

float Floor::run_up() const { return tuning.run_speed * tuning.run_speed / (2 * acceleration()); }

bool Floor::can_stop(float x, float speed) const {
  if (speed < 0 ? walled_left : walled_right) return true;
  const float room = speed < 0 ? x - left : right - x;
  return speed * speed / (2 * deceleration()) <= room;
}

Floors::Floors(const Terrain& terrain)
    : floors_(fixed_floors(terrain)),
      movers_(terrain.map().movers),
      first_mover_floor_(int(floors_.size())),
      columns_(terrain.map().width) {
  for (int i = 0; i < first_mover_floor_; ++i) {
    const Floor& floor = floors_[i];
    const int last = std::min(int(floor.right + overhang), int(columns_.size()) - 1);
    for (int x = std::max(int(floor.left - overhang), 0); x <= last; ++x) {
      columns_[x].push_back({floor.nearest_spot(float(x) + 0.5F).y, i});
    }
  }
  for (auto& crossings : columns_) std::ranges::stable_sort(crossings, {}, &Crossing::y);
  for (int i = 0; i < int(movers_.size()); ++i) floors_.push_back(floor_on(movers_[i], i));
}

std::span<const Floors::Crossing> Floors::column(float x) const {
  return columns_[std::size_t(std::clamp(x, 0.0F, float(columns_.size() - 1)))];
}

int Floors::at(Vec2 feet) const {
  const std::span<const Crossing> crossings = column(feet.x);
  int nearest = no_floor;
  float least = height_slack + 1;
  auto crossing = std::ranges::lower_bound(crossings, feet.y - height_slack, {}, &Crossing::y);
  for (; crossing != crossings.end() && crossing->y < feet.y + height_slack; ++crossing) {
    const Floor& floor = floors_[crossing->floor];
    if (feet.x < floor.left - overhang || feet.x > floor.right + overhang) continue;
    const float miss = std::abs(crossing->y - feet.y) + std::abs(floor.clamp(feet.x) - feet.x);
    if (miss < least) {
      least = miss;
      nearest = crossing->floor;
    }
  }
  return nearest;
}

int Floors::below(Vec2 feet) const {
  if (const int floor = at(feet); floor != no_floor) return floor;
  const std::span<const Crossing> crossings = column(feet.x);
  const auto next = std::ranges::lower_bound(crossings, feet.y - height_slack, {}, &Crossing::y);
  return next == crossings.end() ? no_floor : next->floor;
}

Vec2 Floors::shift(int floor, Tick tick) const {
  if (floor < first_mover_floor_) return {};
  const Mover& mover = movers_[floor - first_mover_floor_];
  return mover_box(mover, tick).min - mover.box.min;
}

}  // namespace rb::nav
