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

bool deadly(const TickContext& context, const Box& box) {
  const auto threatens = [&](const Hazard& hazard) {
    if (!overlap(box, hazard.box)) return false;
    const std::optional<int> left = ticks_to_change(hazard, context.now);
    return is_on(hazard, context.now) || (left && *left < match_tuning.shield_ticks);
  };
  return std::ranges::any_of(context.terrain.map().hazards, threatens) ||
         context.terrain.blocked(box, context.state.map_state);
}

float safety(const TickContext& context, Seat seat, const Box& box) {
  float room = match_tuning.spawn_safe_distance;
  const Player* nearest = nullptr;
  bool taken = false;
  for (Seat other = 0; other < context.seats(); ++other) {
    const Player& player = context.player(other);
    if (other == seat || !player.alive) continue;
    taken = taken || overlap(box, body_box(player.body.position));
    const float gap = distance(box.centre(), player.body.centre());
    if (gap < room && !are_allies(player, context.player(seat))) {
      room = gap;
      nearest = &player;
    }
  }
  for (const Walker& walker : context.state.walkers) {
    if (walker.kind == WalkerKind::zombie)
      room = std::min(room, distance(box.centre(), walker.body.centre()));
  }
  if (nearest != nullptr &&
      context.terrain.clear_line(box.centre(), nearest->body.centre(), context.state.map_state)) {
    room -= match_tuning.spawn_sight_penalty;
  }
  return taken ? room - taken_penalty : room;
}

}  // namespace

Vec2 choose_spawn(const TickContext& context, Seat seat, Random& random) {
  const Map& map = context.terrain.map();
  const Team team = context.player(seat).team;
  Vec2 best;
  float best_worth = std::numeric_limits<float>::lowest();
  for (const Spawn& spawn : map.spawns) {
    // Shrunk, since a spawn on a slope or a little sunk into its floor is lifted clear.
    const Box box = body_box(spawn.position).grown(-0.25F).moved({0, -0.125F});
    float worth = safety(context, seat, box) + random.uniform(0, match_tuning.spawn_luck);
    if (has_teams(context.rules.mode) && spawn.team == rival_of(team)) worth -= rival_penalty;
    if (deadly(context, box)) worth -= deadly_penalty;
    if (!game_mode(context.rules.mode).favours(map, spawn, team)) worth -= unfavoured_penalty;
    if (worth > best_worth) {
      best_worth = worth;
      best = spawn.position;
    }
  }
  return best;
}

void spawn_at(const TickContext& context, Seat seat, Vec2 feet) {
  Player& player = context.player(seat);
  player.alive = true;
  ++player.life;
  player.respawn_ticks = 0;
  player.body = body_at(feet, context.terrain, context.state.map_state);
  player.loadout = context.rules.instagib ? instagib_loadout() : starting_loadout();
  player.vitals = {.health = max_health, .shield_ticks = match_tuning.shield_ticks};
  player.score.streak = 0;
  context.emit(EventKind::spawned, seat, player.body.position);
}

}  // namespace rb
