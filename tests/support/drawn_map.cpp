#include "tests/support/drawn_map.h"

#include <stdexcept>

namespace rb::test {
namespace {

// In the order of Tile, PickupKind and Team.
constexpr std::string_view tile_letters = ".#XI=H~/L7F";
constexpr std::string_view pickup_letters = "hap2345";
constexpr std::string_view spawn_letters = "srb";

void place_item(Map& map, char letter, Vec2 feet) {
  if (const auto kind = pickup_letters.find(letter); kind != std::string_view::npos) {
    map.pickups.push_back({feet, PickupKind(kind)});
  } else if (const auto team = spawn_letters.find(letter); team != std::string_view::npos) {
    map.spawns.push_back({feet, Team(team)});
  } else if (letter == 'R' || letter == 'B') {
    map.flags.push_back({feet, letter == 'R' ? Team::red : Team::blue});
  } else if (letter == 'S') {
    map.start = feet;
    map.spawns.push_back({feet});
  } else if (letter == 'G') {
    map.goal = feet;
  } else if (letter != ' ') {
    throw std::invalid_argument(std::string("no tile or item is drawn as ") + letter);
  }
}

}  // namespace

Map drawn_map(const std::vector<std::string>& rows) {
  Map map;
  map.height = int(rows.size());
  for (const std::string& row : rows) map.width = std::max(map.width, int(row.size()));
  map.tiles.resize(std::size_t(map.width) * map.height);
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < int(rows[y].size()); ++x) {
      if (const auto tile = tile_letters.find(rows[y][x]); tile != std::string_view::npos) {
        paint(map, x, y, 1, 1, Tile(tile));
      } else {
        place_item(map, rows[y][x], {float(x) + 0.5F, float(y + 1)});
      }
    }
  }
  return map;
}

Map room(int width, int height, Tile wall) {
  Map map{.width = width, .height = height};
  map.tiles.assign(std::size_t(width) * height, wall);
  paint(map, 1, 1, width - 2, height - 2, Tile::empty);
  map.spawns.push_back({{2.5F, float(height - 1)}});
  return map;
}

void paint(Map& map, int x, int y, int width, int height, Tile tile) {
  for (int row = y; row < y + height; ++row) {
    for (int column = x; column < x + width; ++column) {
      map.tiles.at(std::size_t(row) * map.width + column) = tile;
    }
  }
}

}  // namespace rb::test
