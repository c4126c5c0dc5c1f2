#include "game/app/play/quick_play.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/random.h"
#include "game/app/maps/map_summary.h"

namespace rb::app {
namespace {

constexpr int newcomer_bots = 3;
constexpr float newcomer_level = 1;
/// A player is a newcomer until this many frags.
constexpr int newcomer_frags = 10;
constexpr int most_spawns_a_player = 3;

}  // namespace

MatchSetup quick_play_setup(const MapCatalog& catalog, const progress::Profile& profile,
                            std::uint64_t seed) {
  MatchSetup setup;
  const bool newcomer = profile.career.frags < newcomer_frags;
  if (newcomer) setup.bots = newcomer_bots;
  const int players = setup.bots + 1;
  std::vector<const CatalogMap*> arenas = catalog.offered_for(setup.mode);
  std::erase_if(arenas, [&](const CatalogMap* arena) {
    const int room = arena->kind == CatalogMap::Kind::arena ? int(arena->map->spawns.size()) : 0;
    return room < players || room > most_spawns_a_player * players;
  });
  Random random(seed);
  for (int left = int(arenas.size()); left > 1; --left)
    std::swap(arenas[left - 1], arenas[random.below(left)]);
  if (newcomer) {
    std::ranges::stable_sort(arenas, {}, [](const CatalogMap* arena) {
      return std::pair(count_dangers(*arena->map), arena->map->tiles.size());
    });
  }
  for (const CatalogMap* arena : arenas) setup.rotation.push_back(arena->source);
  return setup;
}

float starting_auto_level(const progress::Profile& profile) {
  return profile.auto_level.value_or(newcomer_level);
}

}  // namespace rb::app
