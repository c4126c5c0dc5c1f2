#include "game/client/flights.h"

namespace rb::client {
namespace {

constexpr std::size_t most_projectiles = 1024;
constexpr int longest_flight_ticks = to_ticks(5);

}  // namespace

void Flights::note(const Event& event) {
  if (event.kind == EventKind::burst) {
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

void Flights::advance(const Moment& moment) {
  Surroundings around{moment};
  const auto ends = [&](Flying& shot) {
    if (moment.tick - shot.tick > longest_flight_ticks) return true;
    while (shot.tick < moment.tick) {
      around.moment.tick = ++shot.tick;
      const Flight flight = fly(shot.projectile, *terrain_, around);
      if (flight.ended) return true;
      shot.projectile = flight.projectile;
    }
    return false;
  };
  std::size_t kept = 0;
  for (Flying& shot : flying_) {
    if (!ends(shot)) flying_[kept++] = shot;
  }
  flying_.resize(kept);
}

std::vector<Projectile> Flights::projectiles() const {
  std::vector<Projectile> all;
  all.reserve(flying_.size());
  for (const Flying& shot : flying_) all.push_back(shot.projectile);
  return all;
}

}  // namespace rb::client
