// The map that release 0.1 stored as tests/fixtures/0.1/download.map. It must not change.
#pragma once

#include "game/map/map.h"

namespace rb::test {

/// It has every kind of tile and object that the release knew.
inline Map released_map() {
  Map map{.title = "Every piece", .author = "Ropeburn", .theme = "foundry"};
  map.width = 30;
  map.height = 12;
  map.tiles.assign(std::size_t{30} * 12, Tile::empty);
  for (int x = 0; x < 30; ++x) map.tiles[11 * 30 + x] = Tile::solid;
  for (int kind = 0; kind <= int(Tile::slope_top_left); ++kind) map.tiles[30 + kind] = Tile(kind);
  map.spawns = {{{1.5F, 11}, Team::none}, {{3.5F, 11}, Team::red}, {{27.5F, 11}, Team::blue}};
  for (int kind = 0; kind <= int(PickupKind::railgun); ++kind) {
    map.pickups.push_back({{5.25F + float(kind), 11}, PickupKind(kind)});
  }
  map.flags = {{{2.5F, 11}, Team::red}, {{28.5F, 11}, Team::blue}};
  map.jump_pads = {{.box = {{13, 10.5F}, {14, 11}}, .height = 4, .push = -2}};
  map.movers = {{.box = {{15, 7}, {18, 7.5F}}, .travel = {3, -1}, .cycle = {240, 60}}};
  map.doors = {{.box = {{22, 8}, {23, 11}}, .open_ticks = 120, .switch_index = 0},
               {.box = {{25, 2}, {26, 4}}, .open_ticks = 30, .cycle = {90, 45}}};
  map.switches.emplace_back().boxes = {Box{{19, 10.5F}, {20, 11}}, Box{{24, 10.5F}, {25, 11}}};
  map.hazards = {{.box = {{27, 2}, {29, 3}}, .on_ticks = 20, .cycle = {60, 15}}};
  map.start = Vec2{1.5F, 11};
  map.goal = Vec2{26.5F, 11};
  return map;
}

}  // namespace rb::test
