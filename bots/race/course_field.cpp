#include "bots/race/course_field.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <queue>

#include "game/map/course.h"
#include "game/movement/tuning.h"

namespace rb::race {
namespace {

namespace tile_flag {
constexpr std::uint8_t open = 1 << 0;       ///< A body fits here, and lives.
constexpr std::uint8_t supported = 1 << 1;  ///< A body can gain height here.
constexpr std::uint8_t off_route = 1 << 2;
constexpr std::uint8_t teleporter = 1 << 3;
}  // namespace tile_flag

constexpr int jump_tiles = 5;
constexpr int rocket_jump_tiles = 11;
constexpr int widest_shaft = 8;
constexpr float unsupported_rise = 7;
constexpr float unsupported_flight = 1.8F;
constexpr float drop_cost = 0.7F;
constexpr float off_route_factor = 6;
constexpr float route_half_width = 4;
/// Makes touching a gate or a switch better than hovering beside it.
constexpr float touch_reward = 4;
/// With more switches than this, the way on from each is taken to have every door open.
constexpr int most_switches_combined = 3;
constexpr std::size_t most_kept_distances = std::size_t{32} << 20;

}  // namespace

SwitchSet open_switches(const Map& map, const MapState& map_state) {
  SwitchSet open = 0;
  for (const Door& door : map.doors) {
    if (door.switch_index >= 0 && is_open(door, map_state))
      open |= SwitchSet{1} << door.switch_index;
  }
  return open;
}

CourseField::CourseField(const Map& map) : map_(map), flags_(map.tiles.size()) {
  for (const Door& door : map.doors) {
    if (door.switch_index >= 0) all_switches_ |= SwitchSet{1} << door.switch_index;
  }
  find_open_tiles();
  find_support();
}

bool CourseField::is_open(int x, int y) const {
  return x >= 0 && y >= 0 && x < map_.width && y < map_.height &&
         (flags_[y * map_.width + x] & tile_flag::open) != 0;
}

std::vector<int> CourseField::tiles_in(const Box& box) const {
  std::vector<int> tiles;
  for (int y = std::max(int(box.min.y), 0); float(y) < box.max.y && y < map_.height; ++y) {
    for (int x = std::max(int(box.min.x), 0); float(x) < box.max.x && x < map_.width; ++x) {
      tiles.push_back(y * map_.width + x);
    }
  }
  return tiles;
}

void CourseField::find_open_tiles() {
  const auto is_clear = [&](int x, int y) {
    return y >= 0 && !is_block(map_.tile(x, y)) && map_.tile(x, y) != Tile::lava;
  };
  for (int y = 0; y < map_.height; ++y) {
    for (int x = 0; x < map_.width; ++x) {
      // A body is taller than a tile.
      const bool fits = is_clear(x, y) && (is_clear(x, y - 1) || is_clear(x, y + 1));
      flags_[y * map_.width + x] = fits ? tile_flag::open : 0;
    }
  }
  for (const Hazard& hazard : map_.hazards) {
    if (hazard.on_ticks < hazard.cycle.period) continue;
    for (const int tile : tiles_in(hazard.box)) {
      const int row = tile / map_.width;
      const Vec2 centre{float(tile % map_.width) + 0.5F, float(row) + 0.5F};
      if (touches(hazard, Box{centre, centre}.grown(0.15F))) flags_[tile] = 0;
    }
  }
  for (const Door& door : map_.doors) {
    if (door.switch_index >= 0 || door.open_ticks > 0) continue;
    for (const int tile : tiles_in(door.box.grown(-0.05F))) flags_[tile] = 0;
  }
  for (const Teleporter& teleporter : map_.teleporters) {
    for (const int tile : tiles_in(teleporter.box)) flags_[tile] |= tile_flag::teleporter;
  }
}

void CourseField::find_support() {
  const auto support = [&](const Box& box) {
    for (const int tile : tiles_in(box)) flags_[tile] |= tile_flag::supported;
  };
  // The length of rope from each tile to something above it that takes the hook.
  std::vector<float> rope(flags_.size(), far_away);
  for (const Mover& mover : map_.movers) {
    const Box bounds = mover_bounds(mover);
    support({bounds.min - Vec2{0, jump_tiles}, bounds.max});
    for (const int tile : tiles_in(bounds)) rope[tile] = 0;
  }
  for (const JumpPad& pad : map_.jump_pads) {
    support(Box{pad.box.min - Vec2{0, pad.height}, pad.box.max}.grown(2));
  }
  const bool rockets = std::ranges::count(map_.pickups, PickupKind::rocket, &Pickup::kind) > 0;
  const int leap = rockets ? rocket_jump_tiles : jump_tiles;
  for (int y = 0; y < map_.height; ++y) {
    int last_wall = -1;
    for (int x = 0; x < map_.width; ++x) {
      const int index = y * map_.width + x;
      const Tile tile = map_.tiles[index];
      if (tile == Tile::solid || is_slope(tile)) rope[index] = 0;
      for (int dx = -1; dx <= 1 && y > 0 && !is_block(tile); ++dx) {
        if (x + dx < 0 || x + dx >= map_.width) continue;
        rope[index] = std::min(rope[index], rope[index - map_.width + dx] + (dx == 0 ? 1 : 1.3F));
      }
      if (rope[index] <= tuning.hook_reach) flags_[index] |= tile_flag::supported;
      if (tile != Tile::empty && tile != Tile::lava && is_open(x, y - 1)) {
        support({{float(x - 1), float(y - leap)}, {float(x + 2), float(y + 1)}});
      }
      if (!is_block(tile) && x + 1 < map_.width) continue;
      if (x - last_wall <= widest_shaft) {
        support({{float(last_wall), float(y - 2)}, {float(x + 1), float(y + 1)}});
      }
      last_wall = x;
    }
  }
}

void CourseField::keep_to(std::span<const Vec2> route) {
  for (std::uint8_t& flags : flags_) flags |= tile_flag::off_route;
  for (const Vec2 point : route) {
    for (const int tile : tiles_in(Box{point, point}.grown(route_half_width))) {
      flags_[tile] &= std::uint8_t(~tile_flag::off_route);
    }
  }
  keeps_to_route_ = true;
  gate_seeds_.clear();
  kept_.clear();
}

float CourseField::step_cost(int from, int dx, int dy) const {
  const bool supported = (flags_[from] & tile_flag::supported) != 0;
  const float across = dx == 0 ? 0 : supported ? 1 : unsupported_flight;
  const float upright = dy == 0 ? 0 : dy > 0 ? drop_cost : supported ? 1.2F : unsupported_rise;
  const float cost = length({across, upright});
  return (flags_[from] & tile_flag::off_route) != 0 ? cost * off_route_factor : cost;
}

CourseField::Distances CourseField::spread(const std::vector<Seed>& seeds, SwitchSet open) const {
  std::vector<bool> shut(flags_.size());
  for (const Door& door : map_.doors) {
    if (door.switch_index < 0 || (open >> door.switch_index & 1) != 0) continue;
    for (const int tile : tiles_in(door.box)) shut[tile] = true;
  }
  std::multimap<int, const Teleporter*> exits;
  for (const Teleporter& teleporter : map_.teleporters) {
    const Vec2 centre = teleporter.exit - Vec2{0, 0.75F};
    for (const int tile : tiles_in(Box{centre, centre}.grown(1))) exits.emplace(tile, &teleporter);
  }

  Distances distances(flags_.size(), far_away);
  std::priority_queue<Seed, std::vector<Seed>, std::greater<>> queue;
  const auto offer = [&](float left, int tile) {
    if (left >= distances[tile]) return;
    distances[tile] = left;
    queue.emplace(left, tile);
  };
  for (const auto& [left, tile] : seeds) offer(left, tile);
  while (!queue.empty()) {
    const auto [left, tile] = queue.top();
    queue.pop();
    if (left > distances[tile] || shut[tile]) continue;
    const int x = tile % map_.width;
    const int y = tile / map_.width;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        if (!is_open(x - dx, y - dy) || !is_open(x - dx, y) || !is_open(x, y - dy)) continue;
        const int from = tile - dy * map_.width - dx;
        // Nobody walks through a teleporter, though some arrive inside one.
        const bool sent_away = (flags_[from] & tile_flag::teleporter) != 0 && !exits.contains(from);
        if (!sent_away && distances[from] > left) offer(left + step_cost(from, dx, dy), from);
      }
    }
    const auto [first, last] = exits.equal_range(tile);
    for (auto exit = first; exit != last; ++exit) {
      for (const int entrance : tiles_in(exit->second->box)) offer(left + touch_reward, entrance);
    }
  }
  return distances;
}

const std::vector<CourseField::Seed>& CourseField::gate_seeds(int gate) {
  if (const auto found = gate_seeds_.find(gate); found != gate_seeds_.end()) return found->second;
  const std::vector<int> tiles = tiles_in(gate_box(map_, gate));
  std::vector<Seed> seeds;
  // A door may have to be opened before the gate, and still be open after it.
  for (const SwitchSet open : {SwitchSet{0}, all_switches_}) {
    if (gate + 1 == gate_count(map_) || !seeds.empty()) break;
    const std::shared_ptr<const Distances> after = toward(gate + 1, open);
    for (const int tile : tiles) {
      if ((*after)[tile] < far_away) seeds.emplace_back((*after)[tile] + touch_reward, tile);
    }
  }
  if (gate + 1 == gate_count(map_)) {
    for (const int tile : tiles) seeds.emplace_back(0, tile);
  }
  return gate_seeds_[gate] = std::move(seeds);
}

bool CourseField::prepare() {
  // Each gate's distances start from those of the next.
  const int gate = gate_count(map_) - 1 - int(gate_seeds_.size());
  if (gate >= 0) toward(gate, 0);
  return gate < 0;
}

std::shared_ptr<const CourseField::Distances> CourseField::toward(int gate, SwitchSet open) {
  if (const auto found = kept_.find({gate, open}); found != kept_.end()) return found->second;
  std::vector<Seed> seeds = gate_seeds(gate);
  const bool combined = std::popcount(all_switches_) <= most_switches_combined;
  for (int i = 0; i < std::ssize(map_.switches); ++i) {
    const SwitchSet bit = SwitchSet{1} << i;
    if ((all_switches_ & ~open & bit) == 0) continue;
    const std::shared_ptr<const Distances> after =
        toward(gate, combined ? open | bit : all_switches_);
    for (const Box& box : map_.switches[i].boxes) {
      for (const int tile : tiles_in(box)) seeds.emplace_back((*after)[tile] + touch_reward, tile);
    }
  }
  if (kept_.size() * flags_.size() > most_kept_distances) kept_.clear();
  return kept_[{gate, open}] = std::make_shared<const Distances>(spread(seeds, open));
}

float CourseField::at(const Distances& distances, Vec2 point) const {
  const int x = int(std::floor(point.x));
  const int y = int(std::floor(point.y));
  if (x < 0 || y < 0 || x >= map_.width || y >= map_.height || is_block(map_.tile(x, y))) {
    return far_away;
  }
  float best = far_away;
  for (int ny = y - 1; ny <= y + 1; ++ny) {
    for (int nx = x - 1; nx <= x + 1; ++nx) {
      if (!is_open(nx, ny) || is_block(map_.tile(nx, y)) || is_block(map_.tile(x, ny))) continue;
      const Vec2 centre{float(nx) + 0.5F, float(ny) + 0.5F};
      best = std::min(best, distances[ny * map_.width + nx] + distance(point, centre));
    }
  }
  return best;
}

}  // namespace rb::race
