#include "game/world/flags.h"

#include "game/world/tuning.h"

namespace rb {
namespace {

/// The ray that finds a flag's floor starts this far above its foot, so that the fastest lift
/// cannot rise past it in one tick.
constexpr float floor_ray_height = max_mover_speed / ticks_per_second + 0.125F;

void announce(const TickContext& context, EventKind kind, Seat actor, const Flag& flag) {
  context.emit(kind, actor, flag.position).team = flag.team;
}

void send_home(const TickContext& context, Flag& flag, EventKind why, Seat actor) {
  announce(context, why, actor, flag);
  flag = {.team = flag.team, .position = *flag_home(context.terrain.map(), flag.team)};
}

/// Returns false when the flag is lost: in lava, in the pit, or inside something solid.
bool fall(const TickContext& context, Flag& flag) {
  const Map& map = context.terrain.map();
  flag.fall_speed = approach(flag.fall_speed, match_tuning.flag_fall_speed,
                             match_tuning.flag_gravity * tick_seconds);
  const Vec2 from = flag.position - Vec2{0, floor_ray_height};
  const Vec2 motion{0, floor_ray_height + flag.fall_speed * tick_seconds};
  float free = 1;
  const Shape* floor = nullptr;
  for (const Shape& shape : context.terrain.shapes().near(flag.position)) {
    const bool ledge =
        (surface_of(shape) == Surface::platform || surface_of(shape) == Surface::ladder) &&
        shape.box.min.y >= flag.position.y - skin;
    const auto placed = ledge ? shape : context.terrain.obstacle(shape, context.state.map_state);
    const auto contact = placed ? cast_ray(from, motion, *placed) : std::nullopt;
    if (contact && contact->fraction < free) {
      free = contact->fraction;
      floor = &shape;
    }
  }
  if (free == 0) return false;
  flag.position = from + motion * free;
  if (floor != nullptr && surface_of(*floor) == Surface::mover) {
    // It keeps its speed, so as to stay on a lift that is going down.
    const Mover& mover = map.movers[floor->index];
    flag.position.x +=
        mover_box(mover, context.now + 1).min.x - mover_box(mover, context.now).min.x;
  } else if (floor != nullptr) {
    flag.fall_speed = 0;
  }
  return flag.position.y < float(map.height) &&
         map.tile(int(flag.position.x), int(flag.position.y - 0.125F)) != Tile::lava;
}

void touch(const TickContext& context, Flag& flag, Seat seat) {
  Player& player = context.player(seat);
  Flag& other = context.state.flags[team_index(rival_of(flag.team))];
  if (player.team != flag.team) {
    announce(context, EventKind::flag_taken, seat, flag);
    flag = {flag.team, FlagPlace::carried, seat, player.body.position};
    player.vitals.shield_ticks = 0;
  } else if (flag.place == FlagPlace::dropped) {
    player.score.points += match_tuning.return_points;
    send_home(context, flag, EventKind::flag_returned, seat);
  } else if (other.carrier == seat) {
    player.score.points += match_tuning.capture_points;
    ++player.score.captures;
    ++context.state.team_scores[team_index(player.team)];
    send_home(context, other, EventKind::flag_captured, seat);
  }
}

}  // namespace

std::optional<Vec2> flag_home(const Map& map, Team team) {
  const auto base = std::ranges::find(map.flags, team, &FlagBase::team);
  return base == map.flags.end() ? std::nullopt : std::optional(base->position);
}

bool carries_flag(const WorldState& state, Seat seat) {
  return std::ranges::find(state.flags, seat, &Flag::carrier) != state.flags.end();
}

void plant_flags(const TickContext& context) {
  context.state.flags.clear();
  for (const Team team : {Team::red, Team::blue}) {
    context.state.flags.push_back(
        {.team = team, .position = *flag_home(context.terrain.map(), team)});
  }
}

void drop_flag(const TickContext& context, Seat seat) {
  const auto flag = std::ranges::find(context.state.flags, seat, &Flag::carrier);
  if (flag == context.state.flags.end()) return;
  const Body& body = context.player(seat).body;
  *flag = {.team = flag->team,
           .place = FlagPlace::dropped,
           .position = body.position,
           .returns_at = context.now + match_tuning.flag_return_ticks};
  announce(context, EventKind::flag_dropped, seat, *flag);
  if (body.life_state == LifeState::lava || body.life_state == LifeState::pit) {
    send_home(context, *flag, EventKind::flag_returned, no_seat);
  }
}

void tick_flags(const TickContext& context) {
  for (Flag& flag : context.state.flags) {
    if (flag.place == FlagPlace::carried)
      flag.position = context.player(flag.carrier).body.position;
    if (flag.place == FlagPlace::dropped &&
        (context.now >= flag.returns_at || !fall(context, flag))) {
      send_home(context, flag, EventKind::flag_returned, no_seat);
    }
  }
  if (context.frozen()) return;
  for (Flag& flag : context.state.flags) {
    for (Seat seat = 0; seat < context.seats() && flag.place != FlagPlace::carried; ++seat) {
      const Player& player = context.player(seat);
      if (player.alive && overlap(body_box(player.body.position), item_box(flag.position))) {
        touch(context, flag, seat);
      }
    }
  }
}

}  // namespace rb
