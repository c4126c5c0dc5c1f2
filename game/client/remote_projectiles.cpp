#include "game/client/remote_projectiles.h"

#include "game/world/race.h"

namespace rb::client {
namespace {

constexpr std::size_t most_projectiles = 1024;
constexpr int longest_flight_ticks = to_ticks(5);

}  // namespace

void RemoteProjectiles::note(const Event& event) {
  if (event.kind == EventKind::exploded) {
    std::erase_if(flying_, [&](const Flying& shot) {
      return shot.projectile.owner == event.actor &&
             shot.projectile.fired_at == event.tick - event.amount;
    });
  } else if (event.kind == EventKind::fired && !spec(event.weapon).instant() &&
             flying_.size() < most_projectiles) {
    Projectile shot = launch(event.weapon, event.actor, event.position, event.aim, event.tick);
    shot.powered = event.amount != 0;
    flying_.push_back({shot, event.tick - 1});
  }
}

void RemoteProjectiles::advance(const WorldState& state) {
  const auto ends = [&](Flying& shot) {
    if (state.tick() - shot.tick > longest_flight_ticks) return true;
    Surroundings around{map_state_of(state, shot.projectile.owner)};
    // A racer's clock is behind the match's.
    const Tick behind = state.tick() - around.map_state.tick;
    shot.projectile.fired_at -= behind;
    while (shot.tick < state.tick()) {
      around.map_state.tick = ++shot.tick - behind;
      const ProjectileStep flight = step_projectile(shot.projectile, *terrain_, around);
      if (flight.ended) return true;
      shot.projectile = flight.projectile;
    }
    shot.projectile.fired_at += behind;
    return false;
  };
  std::size_t kept = 0;
  for (Flying& shot : flying_) {
    if (!ends(shot)) flying_[kept++] = shot;
  }
  flying_.resize(kept);
}

std::vector<Projectile> RemoteProjectiles::projectiles() const {
  std::vector<Projectile> all;
  all.reserve(flying_.size());
  for (const Flying& shot : flying_) all.push_back(shot.projectile);
  return all;
}

}  // namespace rb::client
