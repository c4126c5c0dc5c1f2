#include "game/world/flags.h"

#include "game/world/tuning.h"

namespace rb {
namespace {

/// A flag looks for its floor from this far up its pole: as far as any mover rises in a tick.
constexpr float pole_grip = max_mover_speed / ticks_per_second + 0.125F;

void announce(const Stage& stage, EventKind kind, Seat actor, const Flag& flag) {
  stage.emit(kind, actor, flag.position).team = flag.team;
}

void send_home(const Stage& stage, Flag& flag, EventKind why, Seat actor) {
  announce(stage, why, actor, flag);
  flag = {.team = flag.team, .position = *flag_home(stage.terrain.map(), flag.team)};
}

/// Returns false when the flag is lost: in lava, in the pit, or inside something solid.
bool fall(const Stage& stage, Flag& flag) {
  const Map& map = stage.terrain.map();
  flag.fall_speed = approach(flag.fall_speed, match_tuning.flag_fall_speed,
                             match_tuning.flag_gravity * tick_seconds);
  const Vec2 from = flag.position - Vec2{0, pole_grip};
  const Vec2 motion{0, pole_grip + flag.fall_speed * tick_seconds};
  float free = 1;
  const Shape* floor = nullptr;
  for (const Shape& shape : stage.terrain.shapes().near(flag.position)) {
    const bool ledge =
        (surface_of(shape) == Surface::platform || surface_of(shape) == Surface::ladder) &&
        shape.box.min.y >= flag.position.y - skin;
    const auto placed = ledge ? shape : stage.terrain.obstacle(shape, stage.state.moment);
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
    flag.position.x += mover_box(mover, stage.now + 1).min.x - mover_box(mover, stage.now).min.x;
  } else if (floor != nullptr) {
    flag.fall_speed = 0;
  }
  return flag.position.y < float(map.height) &&
         map.tile(int(flag.position.x), int(flag.position.y - 0.125F)) != Tile::lava;
}

void touch(const Stage& stage, Flag& flag, Seat seat) {
  Player& player = stage.player(seat);
  Flag& other = stage.state.flags[team_index(rival_of(flag.team))];
  if (player.team != flag.team) {
    announce(stage, EventKind::flag_taken, seat, flag);
    flag = {flag.team, FlagPlace::carried, seat, player.body.position};
    player.vitals.shield_ticks = 0;
  } else if (flag.place == FlagPlace::dropped) {
    player.score.points += match_tuning.return_points;
    send_home(stage, flag, EventKind::flag_returned, seat);
  } else if (other.carrier == seat) {
    player.score.points += match_tuning.capture_points;
    ++player.score.captures;
    ++stage.state.team_scores[team_index(player.team)];
    send_home(stage, other, EventKind::flag_captured, seat);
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

void plant_flags(const Stage& stage) {
  stage.state.flags.clear();
  for (const Team team : {Team::red, Team::blue}) {
    stage.state.flags.push_back({.team = team, .position = *flag_home(stage.terrain.map(), team)});
  }
}

void drop_flag(const Stage& stage, Seat seat) {
  const auto flag = std::ranges::find(stage.state.flags, seat, &Flag::carrier);
  if (flag == stage.state.flags.end()) return;
  const Body& body = stage.player(seat).body;
  *flag = {.team = flag->team,
           .place = FlagPlace::dropped,
           .position = body.position,
           .returns_at = stage.now + match_tuning.flag_return_ticks};
  announce(stage, EventKind::flag_dropped, seat, *flag);
  if (body.fate == Fate::lava || body.fate == Fate::pit) {
    send_home(stage, *flag, EventKind::flag_returned, no_seat);
  }
}

void tick_flags(const Stage& stage) {
  for (Flag& flag : stage.state.flags) {
    if (flag.place == FlagPlace::carried) flag.position = stage.player(flag.carrier).body.position;
    if (flag.place == FlagPlace::dropped && (stage.now >= flag.returns_at || !fall(stage, flag))) {
      send_home(stage, flag, EventKind::flag_returned, no_seat);
    }
  }
  if (stage.frozen()) return;
  for (Flag& flag : stage.state.flags) {
    for (Seat seat = 0; seat < stage.seats() && flag.place != FlagPlace::carried; ++seat) {
      const Player& player = stage.player(seat);
      if (player.alive && overlap(body_box(player.body.position), item_box(flag.position))) {
        touch(stage, flag, seat);
      }
    }
  }
}

}  // namespace rb
