#include <array>

#include "tools/libraries/mapgen/layouts.h"
#include "tools/libraries/mapgen/plot.h"

namespace rb::tool {
namespace {

constexpr int bay_width = 16;
constexpr int tier_height = 6;
constexpr int ground_depth = 3;

/// An island at the plot's floor. It always covers the middle of the bay, as does what is under it.
void add_island(Plot plot, float share_with_items) {
  constexpr std::array surfaces{Tile::solid,    Tile::solid,  Tile::solid,
                                Tile::platform, Tile::nohook, Tile::ice};
  Random& random = plot.random;
  const Tile surface = surfaces[random.below(int(surfaces.size()))];
  const int first = random.between(3, 5);
  const int end = random.between(11, 13);
  plot.fill(first, 0, end - first, 1, surface);
  // The hook gets onto a solid island from below. Any other has a step half way up.
  if (surface != Tile::solid || random.chance(0.3F)) {
    plot.fill(random.chance(0.5F) ? 1 : 13, -tier_height / 2, 2, 1, Tile::platform);
  }
  if (!random.chance(0.6F * share_with_items)) return;
  const int x = random.between(6, 9);
  if (random.chance(0.35F)) {
    plot.add_spawn(x, 0);
  } else {
    plot.add_pickup(x, random.chance(0.3F) ? 3 : 0);
  }
}

}  // namespace

void build_open_arena(Map& map, Random& random) {
  const int ground = map.height - ground_depth;
  Plot room{map, random, 0, ground};
  room.fill(1, 1, map.width - 2, ground - 1, Tile::empty);
  const int bays = (map.width - 2) / bay_width;
  const int tiers = (ground - 1) / tier_height - 1;
  const int margin = (map.width - bays * bay_width) / 2;
  room.add_spawn(margin + 8, 0);
  room.add_pickup(margin + bays * bay_width - 8, 0);
  for (int bay = 0; bay < bays; ++bay) {
    const int left = margin + bay * bay_width;
    if (bay > 0 && random.chance(0.5F)) room.pour_lava(left - 2, 4);
    for (int tier = 1; tier <= tiers; ++tier) {
      add_island({map, random, left, ground - tier * tier_height}, item_share(bays * tiers));
    }
  }
}

}  // namespace rb::tool
