#include "server/host/gateway/told_projectiles.h"

#include <algorithm>

namespace rb::server {
namespace {

/// Whether `exploded` is the end of the projectile, which an owner and a tick of firing name.
bool is_end_of(const Event& exploded, const auto& projectile) {
  return projectile.owner == exploded.actor &&
         projectile.fired_at == exploded.tick - exploded.amount;
}

}  // namespace

bool ends_early(const Event& exploded, std::span<const Projectile> before, const Terrain& terrain,
                const MapState& now) {
  const auto found = std::ranges::find_if(
      before, [&](const Projectile& projectile) { return is_end_of(exploded, projectile); });
  return found == before.end() || !step_projectile(*found, terrain, {now}).ended;
}

void ToldProjectiles::note(const Event& event) {
  if (event.kind == EventKind::fired && !spec(event.weapon).instant()) {
    flying_.push_back({event.actor, event.tick});
  }
}

bool ToldProjectiles::forget(const Event& exploded) {
  return std::erase_if(flying_, [&](const Launch& shot) { return is_end_of(exploded, shot); }) > 0;
}

}  // namespace rb::server
