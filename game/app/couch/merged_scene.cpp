#include "game/app/couch/merged_scene.h"

#include <algorithm>
#include <iterator>

namespace rb::app {
namespace {

/// At a change of map, one connection may be a frame or two behind another.
bool is_same_match(const Scene& a, const Scene& b) {
  return a.terrain->map().title == b.terrain->map().title &&
         a.state.pickups_ready_at.size() == b.state.pickups_ready_at.size() &&
         std::abs(a.state.tick() - b.state.tick()) < to_ticks(2);
}

void add_own_scene(Scene& merged, const OwnScene& own, std::span<const OwnScene> all) {
  const WorldState& state = own.scene->state;
  const auto is_local = [&](Seat seat) {
    return std::ranges::count(all, seat, &OwnScene::seat) > 0;
  };
  std::vector<Player>& players = merged.state.players;
  if (players.size() < state.players.size()) players.resize(state.players.size());
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    if (seat == own.seat || (!players[seat].known && state.players[seat].known))
      players[seat] = state.players[seat];
  }
  std::vector<Projectile>& projectiles = merged.state.projectiles;
  std::erase_if(projectiles, [&](const Projectile& shot) { return shot.owner == own.seat; });
  for (const Projectile& shot : state.projectiles) {
    const auto same = [&](const Projectile& other) {
      return other.owner == shot.owner && other.fired_at == shot.fired_at;
    };
    if (shot.owner == own.seat ||
        (!is_local(shot.owner) && std::ranges::none_of(projectiles, same)))
      projectiles.push_back(shot);
  }
  const auto is_own = [&](const Event& event) { return event.actor == own.seat; };
  std::erase_if(merged.events, is_own);
  std::ranges::copy_if(own.scene->events, std::back_inserter(merged.events), is_own);
}

}  // namespace

Scene merged_scene(std::span<const OwnScene> scenes) {
  Scene merged = *scenes.front().scene;
  merged.viewer = merged.self = no_seat;
  for (const OwnScene& own : scenes.subspan(1)) {
    if (own.seat != no_seat && is_same_match(merged, *own.scene))
      add_own_scene(merged, own, scenes);
  }
  return merged;
}

}  // namespace rb::app
