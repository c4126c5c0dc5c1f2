#include <array>

#include "tools/libraries/mapgen/layouts.h"
#include "tools/libraries/mapgen/plot.h"

namespace rb::tool {
namespace {

constexpr int room_width = 25;
constexpr int storey = 14;
constexpr int slab = 3;
constexpr int headroom = storey - slab;
constexpr int obstacle_from = 8;
constexpr int obstacle_width = 9;
/// Under a lowered ceiling.
constexpr int low_headroom = 5;

// Each obstacle fills `obstacle_width` columns from `x`, and can be passed both ways.

void lower_ceiling(Plot& room, int x) {
  room.fill(x - 1, low_headroom + 1, obstacle_width + 2, headroom - low_headroom, Tile::nohook);
}

void lava_gap(Plot& room, int x) {
  const int width = room.random.between(3, 5);
  room.pour_lava(x + 2, width);
  if (room.random.chance(0.5F)) room.add_pickup(x + 2 + width / 2, 3);
}

void lava_lake(Plot& room, int x) {
  room.pour_lava(x, obstacle_width);
  if (room.random.chance(0.5F)) room.add_pickup(x + 4, room.random.between(4, 7));
}

void hill(Plot& room, int x) {
  const int height = room.random.between(2, 4);
  for (int up = 1; up <= height; ++up) {
    room.fill(x + up - 1, up, 1, 1, Tile::slope_bottom_right);
    room.fill(x + up, up, obstacle_width - 2 * up, 1, Tile::solid);
    room.fill(x + obstacle_width - up, up, 1, 1, Tile::slope_bottom_left);
  }
}

void ice_gap(Plot& room, int x) {
  room.fill(x - 1, 0, obstacle_width + 2, 1, Tile::ice);
  room.pour_lava(x + 3, 3);
}

void cave(Plot& room, int x) {
  int height = 0;
  for (int i = 0; i < obstacle_width; ++i) {
    height =
        std::clamp(height + room.random.between(-1, 2), 0, std::min(4, 2 * (obstacle_width - i)));
    room.fill(x + i, 1, 1, height, Tile::solid);
    const int hanging = room.random.between(0, 3);
    room.fill(x + i, headroom - hanging + 1, 1, hanging, Tile::solid);
  }
}

void tower(Plot& room, int x) {
  room.fill(x + 3, 1, 3, 6, Tile::solid);
  for (const int step : {x + 1, x + 6}) room.fill(step, 3, 2, 1, Tile::platform);
  room.add_pickup(x + 4, 6);
}

void high_ledge(Plot& room, int x) {
  const int up = room.random.between(5, 7);
  room.fill(x + 2, up, 5, 1, Tile::platform);
  room.add_pickup(x + 4, up);
}

void mid_air_item(Plot& room, int x) {
  const int column = room.random.below(obstacle_width);
  room.add_pickup(x + column, room.random.between(2, 8));
}

void ferry(Plot& room, int x) {
  room.pour_lava(x, obstacle_width);
  lower_ceiling(room, x);
  room.map.movers.push_back({room.box(x, 0, 3, 1), {obstacle_width - 3, 0}, room.cycle(3, 6)});
}

void path_ferry(Plot& room, int x) {
  room.pour_lava(x, obstacle_width);
  lower_ceiling(room, x);
  const MoverPath arch({{0, 0}, {2, -2}, {4, -2}, {obstacle_width - 3, 0}},
                       room.random.chance(0.5F));
  room.map.movers.push_back({room.box(x, 0, 3, 1), {}, room.cycle(4, 7), arch});
}

void crushers(Plot& room, int x) {
  lower_ceiling(room, x);
  const int count = room.random.between(1, 3);
  const int width = obstacle_width / count - 1;
  for (int i = 0; i < count; ++i) {
    const Box raised = room.box(x + i * (width + 1), low_headroom, std::min(width, 4), 1);
    room.map.movers.push_back({raised, {0, low_headroom - 1}, room.cycle(2, 3)});
  }
}

void vent(Plot& room, int x) {
  const Cycle timing = room.cycle(3, 5);
  const Box box = room.box(x + 3, 1, room.random.between(1, 3), headroom);
  room.map.hazards.push_back({box, timing.period / 2, timing});
}

void slanting_beam(Plot& room, int x) {
  const Cycle timing = room.cycle(3, 5);
  const Box box = room.box(x + 1, 1, 7, headroom);
  const std::vector<Vec2> outline{box.min, box.min + Vec2{1, 0}, box.max, box.max - Vec2{1, 0}};
  room.map.hazards.push_back({box, timing.period / 2, timing, outline});
}

void door(Plot& room, int x) {
  Map& map = room.map;
  room.fill(x + 4, 5, 1, headroom - 4, Tile::solid);
  Door gate{room.box(x + 4, 1, 1, 4), to_ticks(1.5), room.cycle(3, 5)};
  if (room.random.chance(0.5F) && map.switches.size() < max_switches) {
    gate = {gate.box, to_ticks(2.5), {}, int(map.switches.size())};
    map.switches.push_back({{room.box(x, 1, 1, 1), room.box(x + obstacle_width - 1, 1, 1, 1)}});
  }
  map.doors.push_back(gate);
}

/// Two doors or hazards, one tile apart, that never let a body pass at the same time.
void airlock(Plot& room, int x) {
  room.fill(x + 3, 5, 3, headroom - 4, Tile::solid);
  const bool doors = room.random.chance(0.5F);
  Cycle timing = room.cycle(3, 4);
  for (const int column : {x + 3, x + 5}) {
    const Box box = room.box(column, 1, 1, 4);
    if (doors) {
      room.map.doors.push_back({box, to_ticks(1), timing});
    } else {
      room.map.hazards.push_back({box, timing.period - to_ticks(1), timing});
    }
    timing.phase = (timing.phase + timing.period / 2) % timing.period;
  }
}

void stepping_stone(Plot& room, int x) {
  room.pour_lava(x, obstacle_width);
  lower_ceiling(room, x);
  room.map.doors.push_back({room.box(x + 3, 0, 3, 1), to_ticks(1.5), room.cycle(3, 5)});
}

void teleporter_wall(Plot& room, int x) {
  room.fill(x + 4, 1, 1, headroom, Tile::solid);
  // Each exit is inside the teleporter on the other side, or a little way beyond it.
  const int beyond = room.random.chance(0.5F) ? 0 : 2;
  room.map.teleporters.push_back({room.box(x + 3, 1, 1, 2), room.place(x + 5 + beyond, 0)});
  room.map.teleporters.push_back({room.box(x + 5, 1, 1, 2), room.place(x + 3 - beyond, 0)});
}

void add_obstacle(Plot& room) {
  constexpr int still_obstacles = 9;
  constexpr std::array obstacles{lava_gap,   lava_lake,      hill,           ice_gap,       cave,
                                 cave,       tower,          high_ledge,     mid_air_item,  ferry,
                                 path_ferry, crushers,       vent,           slanting_beam, door,
                                 airlock,    stepping_stone, teleporter_wall};
  const int choices = room.has_room_for_machines() ? int(obstacles.size()) : still_obstacles;
  obstacles[room.random.below(choices)](room, obstacle_from);
}

/// In the three columns from `x`.
void add_way_up(Plot& room, int x) {
  enum Way : std::uint8_t { ladder, steps, shaft, hook, lift, pad, teleporter, way_count };
  const int way = room.random.below(room.has_room_for_machines() ? way_count : lift);
  room.fill(x, headroom + 1, 3, slab, Tile::empty);
  if (way != lift) room.fill(x, storey, 3, 1, Tile::platform);
  if (way == lift) {
    room.fill(x, 0, 3, 1, Tile::empty);
    room.map.movers.push_back({room.box(x, 0, 3, 1), {0, -storey}, room.cycle(5, 8)});
  } else if (way == ladder) {
    room.fill(x + 1, 1, 1, storey, Tile::ladder);
  } else if (way == steps) {
    for (int up = 2; up < storey; up += 3) room.fill(x, up, 3, 1, Tile::platform);
  } else if (way == shaft) {
    for (const int wall : {x - 1, x + 3}) room.fill(wall, 3, 1, headroom - 2, Tile::nohook);
  } else if (way == pad) {
    const Box tile = room.box(x + 1, 1, 1, 1);
    room.map.jump_pads.push_back({{tile.min + Vec2{0, 0.5F}, tile.max}, storey + 2});
  } else if (way == teleporter) {
    // It hangs in the air, so that it is not in the way along the row.
    room.map.teleporters.push_back({room.box(x + 1, 4, 1, 2), room.place(x + 1, storey)});
  } else {
    room.fill(x - 1, headroom - 3, 5, 1, Tile::platform);
    room.fill(x, headroom, 3, 1, Tile::platform);
  }
}

void add_items(Plot& room) {
  const bool spawn_first = room.random.chance(0.5F);
  const int before = obstacle_from - 2;
  const int after = obstacle_from + obstacle_width + 1;
  room.add_spawn(spawn_first ? before : after, 0);
  room.add_pickup(spawn_first ? after : before, 0);
}

}  // namespace

void build_rooms(Map& map, Random& random) {
  const int columns = map.width / room_width;
  const int rows = (map.height - 1) / storey;
  for (int row = 0; row < rows; ++row) {
    const int sure_way_up = random.below(columns);
    for (int column = 0; column < columns; ++column) {
      Plot room{map, random, column * room_width, 1 + headroom + row * storey};
      room.fill(1, 1, room_width - 1 - int(column + 1 == columns), headroom, Tile::empty);
      if (column > 0) room.fill(0, 1, 1, random.chance(0.5F) ? headroom : 4, Tile::empty);
      add_obstacle(room);
      if (random.chance(item_share(rows * columns))) add_items(room);
      // Sides alternate, so that no way up starts in the hole of the one below.
      if (row > 0 && (random.chance(0.5F) || column == sure_way_up)) {
        add_way_up(room, row % 2 == 0 ? 2 : room_width - 5);
      }
    }
  }
}

}  // namespace rb::tool
