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
constexpr float displaced_penalty = 50;

/// Players who share a spawn stand this far apart, and no more strides than this from it.
constexpr float spread_stride = 1.25F;
constexpr int most_spread_strides = 8;
/// The ground beside a spawn may be this much lower.
constexpr int spread_fall_ticks = to_ticks(0.3);

/// Shrunk, since a spawn on a slope or a little sunk into its floor is lifted clear.
Box spawn_box(Vec2 feet) { return body_box(feet).grown(-0.25F).moved({0, -0.125F}); }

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

bool is_occupied(const TickContext& context, Seat seat, Vec2 feet) {
  for (Seat other = 0; other < context.seats(); ++other) {
    const Player& player = context.player(other);
    if (other != seat && player.alive && overlap(body_box(feet), body_box(player.body.position)))
      return true;
  }
  return false;
}

/// Where a body that is put at `feet` comes to stand, if that is soon, safe and on fixed ground.
std::optional<Vec2> footing(const TickContext& context, Vec2 feet) {
  Body body = body_at(feet, context.terrain, context.state.map_state);
  for (int tick = 0; tick < spread_fall_ticks && body.life_state == LifeState::alive; ++tick) {
    body = step(body, {}, context.terrain, {context.state.map_state});
    if (body.teleported() || body.signalled(signal_bit::thrown) || body.mover >= 0) break;
    if (!body.grounded() || body.life_state != LifeState::alive) continue;
    if (deadly(context, spawn_box(body.position))) break;
    return body.position;
  }
  return {};
}

/// The nearest free place that can be walked to from the spawn, or the spawn if there is none.
Vec2 free_place_near(const TickContext& context, Seat seat, Vec2 spawn) {
  std::array<std::optional<Vec2>, 2> ends{spawn, spawn};
  for (int stride = 0; stride < 2 * most_spread_strides; ++stride) {
    std::optional<Vec2>& end = ends[stride % 2];
    if (!end) continue;
    const Vec2 next = *end + Vec2{stride % 2 == 0 ? spread_stride : -spread_stride, 0};
    const bool open = context.terrain.clear_line(body_box(*end).centre(), body_box(next).centre(),
                                                 context.state.map_state);
    end = open ? footing(context, next) : std::nullopt;
    if (end && !is_occupied(context, seat, *end)) return *end;
  }
  return spawn;
}

}  // namespace

Vec2 choose_spawn(const TickContext& context, Seat seat, Random& random) {
  const Map& map = context.terrain.map();
  const Team team = context.player(seat).team;
  Vec2 best;
  float best_worth = std::numeric_limits<float>::lowest();
  // Racers pass through each other, and must all start alike.
  const bool spreads = context.rules.spread_spawns && !is_race(context.rules.mode);
  for (const Spawn& spawn : map.spawns) {
    const bool displaced = spreads && is_occupied(context, seat, spawn.position);
    const Vec2 feet = displaced ? free_place_near(context, seat, spawn.position) : spawn.position;
    const Box box = spawn_box(feet);
    float worth = safety(context, seat, box) + random.uniform(0, match_tuning.spawn_luck);
    if (has_teams(context.rules.mode) && spawn.team == rival_of(team)) worth -= rival_penalty;
    if (displaced) worth -= displaced_penalty;
    if (deadly(context, box)) worth -= deadly_penalty;
    if (!game_mode(context.rules.mode).favours(map, spawn, team)) worth -= unfavoured_penalty;
    if (worth > best_worth) {
      best_worth = worth;
      best = feet;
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
