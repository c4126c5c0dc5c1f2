#include "game/world/spawning.h"

#include <limits>

#include "game/world/game_mode.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

/// Each outweighs everything below it, so a spawn with that fault is a last resort.
constexpr float rival_penalty = 8000;
constexpr float deadly_penalty = 4000;
constexpr float unfavoured_penalty = 1000;
constexpr float taken_penalty = 100;

bool deadly(const Stage& stage, const Box& box) {
  const auto threatens = [&](const Hazard& hazard) {
    if (!overlap(box, hazard.box)) return false;
    const std::optional<int> left = ticks_to_change(hazard, stage.now);
    return is_on(hazard, stage.now) || (left && *left < match_tuning.shield_ticks);
  };
  return std::ranges::any_of(stage.terrain.map().hazards, threatens) ||
         stage.terrain.blocked(box, stage.state.moment);
}

float safety(const Stage& stage, Seat seat, const Box& box) {
  float room = match_tuning.spawn_safe_distance;
  const Player* nearest = nullptr;
  bool taken = false;
  for (Seat other = 0; other < stage.seats(); ++other) {
    const Player& player = stage.player(other);
    if (other == seat || !player.alive) continue;
    taken = taken || overlap(box, body_box(player.body.position));
    const float gap = distance(box.centre(), player.body.centre());
    if (gap < room && !are_allies(player, stage.player(seat))) {
      room = gap;
      nearest = &player;
    }
  }
  if (nearest != nullptr &&
      stage.terrain.clear_line(box.centre(), nearest->body.centre(), stage.state.moment)) {
    room -= match_tuning.spawn_sight_penalty;
  }
  return taken ? room - taken_penalty : room;
}

}  // namespace

Vec2 choose_spawn(const Stage& stage, Seat seat, Random& random) {
  const Map& map = stage.terrain.map();
  const Team team = stage.player(seat).team;
  Vec2 best;
  float best_worth = std::numeric_limits<float>::lowest();
  for (const Spawn& spawn : map.spawns) {
    // Shrunk, since a spawn on a slope or a little sunk into its floor is lifted clear.
    const Box box = body_box(spawn.position).grown(-0.25F).moved({0, -0.125F});
    float worth = safety(stage, seat, box) + random.uniform(0, match_tuning.spawn_luck);
    if (team != Team::none && spawn.team == rival_of(team)) worth -= rival_penalty;
    if (deadly(stage, box)) worth -= deadly_penalty;
    if (!game_mode(stage.rules.mode).favours(map, spawn, team)) worth -= unfavoured_penalty;
    if (worth > best_worth) {
      best_worth = worth;
      best = spawn.position;
    }
  }
  return best;
}

void spawn_at(const Stage& stage, Seat seat, Vec2 feet) {
  Player& player = stage.player(seat);
  player.alive = true;
  ++player.life;
  player.respawn_ticks = 0;
  player.body = body_at(feet, stage.terrain, stage.state.moment);
  player.loadout = stage.rules.instagib ? instagib_loadout() : starting_loadout();
  player.vitals = {.health = max_health, .shield_ticks = match_tuning.shield_ticks};
  player.score.streak = 0;
  stage.emit(EventKind::spawned, seat, player.body.position);
}

}  // namespace rb
