// Random buttons on random maps: what the property tests and the golden hash play.
#pragma once

#include <bit>

#include "engine/core/random.h"
#include "game/movement/step.h"

namespace rb::test {

/// Equal under every compiler, at every optimisation level and on every processor.
inline constexpr std::uint64_t golden_hash = 8080347823966821542;

inline Map random_map(Random& random) {
  Map map{.width = 40, .height = 30};
  map.tiles.resize(std::size_t(map.width) * map.height);
  for (int patch = 0; patch < 70; ++patch) {
    const int x = random.below(map.width - 4);
    const int y = random.below(map.height - 4);
    const auto tile = Tile(random.between(int(Tile::solid), int(Tile::slope_top_left)));
    const int side = tile == Tile::lava ? 1 : 4;
    const int width = random.between(1, side);
    const int height = random.between(1, side);
    for (int i = 0; i < width * height; ++i)
      map.tiles[(y + i / width) * map.width + x + i % width] = tile;
  }
  std::fill(map.tiles.end() - map.width, map.tiles.end(), Tile::solid);
  const auto box = [&] {
    const Vec2 corner{float(random.between(5, 30)), float(random.between(5, 20))};
    return Box{corner, corner + Vec2{3, 1}};
  };
  map.movers.push_back(
      {box(), {random.uniform(-5, 5), random.uniform(-5, 5)}, {random.between(60, 300)}});
  map.doors.push_back({box(), 50, {120}});
  map.jump_pads.push_back({box(), random.uniform(2, 200), random.uniform(-60, 60)});
  return map;
}

/// A body that mashes buttons, is flung about at any speed, and starts again when it dies.
struct RandomButtons {
  void tick(const Terrain& terrain) {
    choose(terrain);
    advance(terrain);
  }
  /// All that chance does before a step.
  void choose(const Terrain& terrain) {
    while (body.life_state != LifeState::alive) {
      body = body_at({float(random.between(1, 39)), float(random.between(2, 29))}, terrain,
                     around.map_state);
    }
    if (random.below(8) == 0)
      input = {Buttons(random.below(64)), {std::uint16_t(random.below(Aim::steps))}};
    if (random.below(90) == 0)
      body = pushed(body, {random.uniform(-300, 300), random.uniform(-300, 300)});
  }
  void advance(const Terrain& terrain) {
    body = step(body, input, terrain, around);
    ++around.map_state.tick;
  }

  Random random;
  Body body{.life_state = LifeState::pit};
  Input input;
  Surroundings around;
};

inline std::uint64_t hash_of_random_play() {
  std::uint64_t hash = 0;
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    const Terrain terrain(random_map(random));
    RandomButtons player{Random(round)};
    for (int tick = 0; tick < 5000; ++tick) {
      player.tick(terrain);
      for_each_field(player.body, [&](auto field) {
        if constexpr (std::is_same_v<decltype(field), float>) {
          hash = Random(hash ^ std::bit_cast<std::uint32_t>(field)).next();
        } else {
          hash = Random(hash ^ std::uint64_t(field)).next();
        }
      });
    }
  }
  return hash;
}

}  // namespace rb::test
