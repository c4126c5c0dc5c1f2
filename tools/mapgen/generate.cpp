// The map is a grid of rooms. Each row is joined from end to end, with an obstacle in the middle of
// every room; some rooms, and at least one in each row, have a way up into the room above.
#include "tools/mapgen/generate.h"

#include "engine/core/error.h"
#include "engine/core/random.h"
#include "game/map/codec.h"
#include "game/map/validate.h"

namespace rb::tool {
namespace {

constexpr int room_width = 25;
constexpr int storey = 14;
constexpr int slab = 3;
constexpr int headroom = storey - slab;
constexpr int obstacle_from = 8;
constexpr int obstacle_width = 9;

/// Builds one room, whose floor has its top left at `left`, `floor`.
class RoomBuilder {
 public:
  RoomBuilder(Map& map, Random& random, int left, int floor)
      : map_(map), random_(random), left_(left), floor_(floor) {}

  /// `up` counts tiles above the floor: 1 is the lowest row of air, 0 the floor's top row.
  void fill(int x, int up, int width, int height, Tile tile) {
    for (int row = floor_ - up - height + 1; row <= floor_ - up; ++row) {
      std::fill_n(map_.tiles.begin() + std::ptrdiff_t{row} * map_.width + left_ + x, width, tile);
    }
  }

  void add_obstacle() {
    using Build = void (RoomBuilder::*)(int);
    constexpr std::array<Build, 11> builds{
        &RoomBuilder::lava_gap, &RoomBuilder::lava_lake, &RoomBuilder::ferry, &RoomBuilder::hill,
        &RoomBuilder::ice_gap,  &RoomBuilder::vent,      &RoomBuilder::door,  &RoomBuilder::cave,
        &RoomBuilder::cave,     &RoomBuilder::tower,     &RoomBuilder::perch};
    (this->*builds[random_.below(int(builds.size()))])(obstacle_from);
  }

  /// In the three columns from `x`.
  void add_way_up(int x) {
    fill(x, headroom + 1, 3, slab, Tile::empty);
    const int kind = random_.below(6);
    if (kind != 0) fill(x, storey, 3, 1, Tile::platform);
    if (kind == 0) {
      fill(x, 0, 3, 1, Tile::empty);
      map_.movers.push_back({box(x, 0, 3, 1), {0, -storey}, cycle(5, 8)});
    } else if (kind == 1) {
      fill(x + 1, 1, 1, storey, Tile::ladder);
    } else if (kind == 2) {
      for (int up = 2; up < storey; up += 3) fill(x, up, 3, 1, Tile::platform);
    } else if (kind == 3) {
      for (const int wall : {x - 1, x + 3}) fill(wall, 3, 1, headroom - 2, Tile::nohook);
    } else if (kind == 4) {
      const Box tile = box(x + 1, 1, 1, 1);
      map_.jump_pads.push_back({{tile.min + Vec2{0, 0.5F}, tile.max}, storey + 2});
    } else {
      // Only the hook gets up to these.
      fill(x - 1, headroom - 3, 5, 1, Tile::platform);
      fill(x, headroom, 3, 1, Tile::platform);
    }
  }

  void add_items() {
    const bool spawn_first = random_.chance(0.5F);
    const int far = obstacle_from + obstacle_width + 1;
    map_.spawns.push_back({place(spawn_first ? obstacle_from - 2 : far, 0)});
    add_pickup(spawn_first ? far : obstacle_from - 2, 0);
  }

 private:
  Vec2 place(int x, int up) const { return {float(left_ + x) + 0.5F, float(floor_ - up)}; }
  Box box(int x, int up, int width, int height) const {
    const Vec2 min{float(left_ + x), float(floor_ - up - height + 1)};
    return {min, min + Vec2{float(width), float(height)}};
  }
  Cycle cycle(int least_seconds, int most_seconds) {
    const int period = random_.between(to_ticks(least_seconds), to_ticks(most_seconds));
    return {period, random_.below(period)};
  }
  void add_pickup(int x, int up) {
    map_.pickups.push_back({place(x, up), PickupKind(random_.below(int(PickupKind::railgun) + 1))});
  }
  void pour_lava(int x, int width) {
    fill(x, 0, width, 1, Tile::empty);
    fill(x, -1, width, 1, Tile::lava);
  }

  void lava_gap(int x) {
    const int width = random_.between(3, 5);
    pour_lava(x + 2, width);
    if (random_.chance(0.5F)) add_pickup(x + 2 + width / 2, 3);
  }
  void lava_lake(int x) { pour_lava(x, obstacle_width); }
  void ferry(int x) {
    pour_lava(x, obstacle_width);
    fill(x - 1, 6, obstacle_width + 2, headroom - 5, Tile::nohook);
    map_.movers.push_back({box(x, 0, 3, 1), {obstacle_width - 3, 0}, cycle(3, 6)});
  }
  void hill(int x) {
    const int height = random_.between(2, 4);
    for (int up = 1; up <= height; ++up) {
      fill(x + up - 1, up, 1, 1, Tile::slope_bottom_right);
      fill(x + up, up, obstacle_width - 2 * up, 1, Tile::solid);
      fill(x + obstacle_width - up, up, 1, 1, Tile::slope_bottom_left);
    }
  }
  void ice_gap(int x) {
    fill(x - 1, 0, obstacle_width + 2, 1, Tile::ice);
    pour_lava(x + 3, 3);
  }
  void vent(int x) {
    const Cycle timing = cycle(3, 5);
    map_.hazards.push_back(
        {box(x + 3, 1, random_.between(1, 3), headroom), timing.period / 2, timing});
  }
  void door(int x) {
    fill(x + 4, 5, 1, headroom - 4, Tile::solid);
    Door gate{box(x + 4, 1, 1, 4), to_ticks(1.5), cycle(3, 5)};
    if (random_.chance(0.5F) && map_.switches.size() < max_switches) {
      gate = {gate.box, to_ticks(2.5), {}, int(map_.switches.size())};
      map_.switches.push_back({{box(x, 1, 1, 1), box(x + obstacle_width - 1, 1, 1, 1)}});
    }
    map_.doors.push_back(gate);
  }
  void cave(int x) {
    int height = 0;
    for (int i = 0; i < obstacle_width; ++i) {
      height =
          std::clamp(height + random_.between(-1, 2), 0, std::min(4, 2 * (obstacle_width - i)));
      fill(x + i, 1, 1, height, Tile::solid);
      const int hanging = random_.between(0, 3);
      fill(x + i, headroom - hanging + 1, 1, hanging, Tile::solid);
    }
  }
  void tower(int x) {
    fill(x + 3, 1, 3, 6, Tile::solid);
    for (const int step : {x + 1, x + 6}) fill(step, 3, 2, 1, Tile::platform);
    add_pickup(x + 4, 6);
  }
  void perch(int x) {
    const int up = random_.between(5, 7);
    fill(x + 2, up, 5, 1, Tile::platform);
    add_pickup(x + 4, up);
  }

  Map& map_;
  Random& random_;
  int left_;
  int floor_;
};

}  // namespace

Map generate_map(std::uint64_t seed, int width, int height) {
  validate_size(width, height);
  if (width < min_generated_width || height < min_generated_height) {
    throw Error("a generated map is at least 60 x 40");
  }
  Random random(seed);
  Map map{.title = "Generated " + std::to_string(seed), .width = width, .height = height};
  map.tiles.assign(std::size_t(width) * height, Tile::solid);
  const int columns = width / room_width;
  const int rows = (height - 1) / storey;
  for (int row = 0; row < rows; ++row) {
    const int sure_way_up = random.below(columns);
    for (int column = 0; column < columns; ++column) {
      RoomBuilder room(map, random, column * room_width, 1 + headroom + row * storey);
      room.fill(1, 1, room_width - 1 - int(column + 1 == columns), headroom, Tile::empty);
      if (column > 0) room.fill(0, 1, 1, random.chance(0.5F) ? headroom : 4, Tile::empty);
      room.add_obstacle();
      room.add_items();
      // Sides alternate, so that no way up starts in the hole of the one below.
      if (row > 0 && (random.chance(0.5F) || column == sure_way_up)) {
        room.add_way_up(row % 2 == 0 ? 2 : room_width - 5);
      }
    }
  }
  validate(map);
  return canonical(std::move(map));
}

}  // namespace rb::tool
