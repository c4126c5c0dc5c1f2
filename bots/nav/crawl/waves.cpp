#include "bots/nav/crawl/waves.h"

#include <algorithm>
#include <tuple>

namespace rb::nav {
namespace {

constexpr int most_section_nodes = 12;
constexpr int first_wave_nodes = 768;
constexpr int wave_nodes = 2048;
/// The map is taken in squares: small ones around the spawns, so that bots soon have moves there,
/// and then large ones, since a move is best judged together with the moves around it.
constexpr int small_square = 32;
constexpr int large_square = 128;
constexpr float near_spawn_tiles = 32;

/// For each square of a grid over the map, how far its middle is from the nearest spawn.
class SpawnDistances {
 public:
  SpawnDistances(const Map& map, int side) : side_(side), columns_(map.width / side + 1) {
    for (int y = 0; y <= map.height; y += side) {
      for (int x = 0; x <= map.width; x += side) {
        const Vec2 middle = Vec2{float(x), float(y)} + Vec2{0.5F, 0.5F} * float(side);
        float tiles = 2 * max_map_side;
        for (const Spawn& spawn : map.spawns) {
          tiles = std::min(tiles, distance(middle, spawn.position));
        }
        tiles_.push_back(tiles);
      }
    }
  }

  /// The distance of the square that holds the place, and the square's number.
  std::pair<float, int> at(Vec2 place) const {
    const int square = int(place.y) / side_ * columns_ + int(place.x) / side_;
    return {tiles_[std::clamp(square, 0, int(tiles_.size()) - 1)], square};
  }

 private:
  int side_;
  int columns_;
  std::vector<float> tiles_;
};

}  // namespace

std::vector<Wave> waves_of(const CrawlMap& crawl_map) {
  const SpawnDistances fine(crawl_map.map(), small_square);
  const SpawnDistances coarse(crawl_map.map(), large_square);
  using Rank = std::tuple<bool, std::pair<float, int>, NodeId>;
  std::vector<std::pair<Rank, Section>> ranked;
  for (int floor = 0; floor < crawl_map.floors().size(); ++floor) {
    const NodeId first = crawl_map.first_node(floor);
    const int count = crawl_map.first_node(floor + 1) - first;
    const int parts = (count + most_section_nodes - 1) / most_section_nodes;
    for (int part = 0; part < parts; ++part) {
      const Section section{first + count * part / parts, first + count * (part + 1) / parts};
      const Vec2 place = crawl_map.nodes()[(section.first + section.end) / 2].position;
      const bool distant = fine.at(place).first > near_spawn_tiles;
      ranked.emplace_back(Rank{distant, (distant ? coarse : fine).at(place), section.first},
                          section);
    }
  }
  std::ranges::sort(ranked, {}, &std::pair<Rank, Section>::first);

  std::vector<Wave> waves;
  int room = 0;
  for (const auto& [rank, section] : ranked) {
    if (room <= 0) {
      room = waves.empty() ? first_wave_nodes : wave_nodes;
      waves.emplace_back();
    }
    waves.back().push_back(section);
    room -= section.end - section.first;
  }
  return waves;
}

}  // namespace rb::nav
