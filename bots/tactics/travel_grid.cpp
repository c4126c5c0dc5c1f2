#include "bots/tactics/travel_grid.h"

#include <algorithm>

#include "game/movement/tuning.h"

namespace rb::tactics {
namespace {

/// All in tiles.
constexpr int jump_height = 3;
constexpr int leap_width = 3;
constexpr int widest_shaft = 5;
constexpr int platform_look = 4;
constexpr int short_fall = 14;
constexpr float hazard_surround = 2.5F;

bool is_ceiling_slope(Tile tile) {
  return tile == Tile::slope_top_left || tile == Tile::slope_top_right;
}

}  // namespace

TravelGrid::TravelGrid(const Terrain& terrain, const nav::Graph& graph)
    : width_(terrain.map().width), height_(terrain.map().height), cells_(index(0, height_)) {
  const Map& map = terrain.map();
  mark_floors(map);
  for (const int run : {-2, -1, 0, 1, 2}) mark_holds(map, run, 1);
  mark_shafts(map);
  mark_machinery(map);
  mark_leaps();
  mark_near_death(map);
  add_links(graph);
}

void TravelGrid::mark(const Box& area, std::uint16_t set, std::uint16_t clear) {
  for (int y = std::max(int(area.min.y), 0); float(y) < area.max.y && y < height_; ++y) {
    for (int x = std::max(int(area.min.x), 0); float(x) < area.max.x && x < width_; ++x) {
      cells_[index(x, y)] = (cells_[index(x, y)] | set) & ~clear;
    }
  }
}

void TravelGrid::mark_floors(const Map& map) {
  struct Below {
    Tile tile = Tile::lava;  ///< The pit kills as lava does.
    int tiles = 0;
  };
  std::vector<Below> columns(width_);
  for (int y = height_ - 1; y >= 0; --y) {
    for (int x = 0; x < width_; ++x) {
      const Tile tile = map.tile(x, y);
      const Tile head = map.tile(x, y - 1);
      Below& below = columns[x];
      if (is_slope(tile)) below = {tile, 0};
      const bool fits = y > 0 && !is_block(tile) && tile != Tile::lava && !is_ceiling_slope(tile) &&
                        !is_block(head) && (!is_slope(head) || is_ceiling_slope(head));
      std::uint16_t bits = fits ? cell::open : 0;
      if (below.tile == Tile::lava) {
        bits |= cell::over_death;
      } else if (below.tiles <= jump_height) {
        bits |= cell::near_floor;
      }
      if (below.tile == Tile::platform && below.tiles < platform_look) bits |= cell::over_platform;
      if (below.tile == Tile::platform && below.tiles == 0) bits |= cell::on_platform;
      if (tile == Tile::ladder || map.tile(x, y + 1) == Tile::ladder) bits |= cell::climbable;
      cells_[index(x, y)] = bits;
      below = tile == Tile::empty ? Below{below.tile, below.tiles + 1} : Below{tile, 0};
    }
  }
}

void TravelGrid::mark_holds(const Map& map, int run, int rise) {
  // Going down the map, each tile inherits what the hook would meet from the tile before it.
  const int most_steps = int(tuning.hook_reach / length({float(run), float(rise)}));
  constexpr std::uint8_t no_hold = 255;
  std::vector<std::uint8_t> above(width_, no_hold);
  std::vector<std::uint8_t> steps(width_);
  const auto stops = [](Tile tile) { return is_block(tile) || is_slope(tile); };
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const Tile passed = map.tile(x + run / 2, y);
      const Tile met = stops(map.tile(x, y)) ? map.tile(x, y) : passed;
      const int from = x + run;
      if (stops(met)) {
        steps[x] = met == Tile::solid || is_slope(met) ? 0 : no_hold;
      } else {
        const bool holds = from >= 0 && from < width_ && above[from] < most_steps;
        steps[x] = holds ? above[from] + 1 : no_hold;
      }
      if (steps[x] != no_hold) cells_[index(x, y)] |= cell::under_hold;
    }
    above.swap(steps);
  }
}

void TravelGrid::mark_shafts(const Map& map) {
  for (int y = 0; y < height_; ++y) {
    int left_wall = -1;
    for (int x = 0; x <= width_; ++x) {
      if (x < width_ && !is_block(map.tile(x, y))) continue;
      if (x - left_wall - 1 <= widest_shaft) {
        // The last wall jump carries a body above the shaft's top.
        mark({{float(left_wall + 1), float(y - 1)}, {float(x), float(y + 1)}}, cell::climbable);
      }
      left_wall = x;
    }
  }
}

void TravelGrid::mark_machinery(const Map& map) {
  for (const JumpPad& pad : map.jump_pads) {
    if (pad.push != 0) continue;
    mark({{pad.box.min.x, pad.box.max.y - pad.height}, pad.box.max}, cell::climbable);
  }
  const auto with_feet = [](const Box& box) { return Box{box.min, box.max + Vec2{0, 1}}; };
  for (const Door& door : map.doors) {
    // Finding the switch is left to the graph.
    mark(with_feet(door.box), cell::timed, door.switch_index >= 0 ? cell::open : 0);
  }
  for (const Hazard& hazard : map.hazards) {
    mark(hazard.box.grown(hazard_surround), cell::near_hazard);
    const bool always_on = hazard.on_ticks >= hazard.cycle.period;
    for (int y = int(hazard.box.min.y); float(y) < hazard.box.max.y + 1; ++y) {
      for (int x = int(hazard.box.min.x); float(x) < hazard.box.max.x; ++x) {
        const Vec2 corner{float(x), float(y)};
        if (!touches(hazard, body_box(corner + Vec2{0.5F, 0.95F}))) continue;
        mark({corner, corner + Vec2{1, 1}}, cell::timed, always_on ? cell::open : 0);
      }
    }
  }
  // Walking into a teleporter does not lead to its other side. The graph's links lead through it.
  for (const Teleporter& teleporter : map.teleporters) mark(teleporter.box, cell::timed);
}

void TravelGrid::mark_leaps() {
  constexpr std::uint16_t support = cell::near_floor | cell::under_hold | cell::climbable;
  for (int y = 0; y < height_; ++y) {
    for (const int side : {-1, 1}) {
      int left = 0;
      for (int x = side > 0 ? 0 : width_ - 1; x >= 0 && x < width_; x += side) {
        std::uint16_t& bits = cells_[index(x, y)];
        left = (bits & cell::open) == 0 ? 0 : (bits & support) != 0 ? leap_width + 1 : left - 1;
        if (left > 0) bits |= cell::in_leap;
      }
    }
  }
}

void TravelGrid::mark_near_death(const Map& map) {
  for (int x = 0; x < width_; ++x) {
    int left = short_fall;
    for (int y = height_ - 1; y >= 0; --y) {
      std::uint16_t& bits = cells_[index(x, y)];
      const bool over_death = (bits & cell::over_death) != 0;
      const bool hopeless = over_death && (bits & cell::open) != 0 && (bits & cell::in_leap) == 0;
      left = hopeless || map.tile(x, y) == Tile::lava ? short_fall + 1 : over_death ? left - 1 : 0;
      // The ground at the bottom of a map has the pit below it too.
      if (left > 0 && !is_block(map.tile(x, y))) bits |= cell::near_death;
    }
  }
}

void TravelGrid::add_links(const nav::Graph& graph) {
  for (const nav::Edge& edge : graph.edges()) {
    const nav::Node& from = graph.nodes()[edge.from];
    const nav::Node& to = graph.nodes()[edge.to];
    const bool any_time = !edge.timed() && from.mover < 0 && to.mover < 0;
    if (!any_time || nav::is_stride(edge) || edge.kind == nav::EdgeKind::rocket_jump) continue;
    const Link link{cell_at(to.position), cell_at(from.position), edge.ticks};
    if ((bits(link.to) & bits(link.from) & cell::open) == 0) continue;
    links_.push_back(link);
    cells_[index(link.to.x, link.to.y)] |= cell::link_end;
  }
  std::ranges::stable_sort(links_, {}, &Link::to);
}

std::span<const TravelGrid::Link> TravelGrid::links_to(Cell to) const {
  const auto [first, last] = std::ranges::equal_range(links_, to, {}, &Link::to);
  return {first, last};
}

Vec2 TravelGrid::slide(Vec2 feet, Vec2 motion) const {
  const int steps = 1 + int(std::max(std::abs(motion.x), std::abs(motion.y)));
  const Vec2 step = motion / float(steps);
  for (int i = 0; i < steps; ++i) {
    if (is(cell::open, feet + Vec2{step.x, 0})) feet.x += step.x;
    if (is(cell::open, feet + Vec2{0, step.y})) feet.y += step.y;
  }
  return feet;
}

}  // namespace rb::tactics
