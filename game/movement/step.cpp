#include "game/movement/step.h"

#include "engine/core/hash.h"
#include "game/movement/locomotion.h"
#include "game/movement/ride.h"
#include "game/movement/rope.h"
#include "game/movement/slide.h"
#include "game/movement/tuning.h"

namespace rb {
namespace {

/// Raise it when the rules in this folder change in a way that the tuning table does not show.
constexpr std::uint64_t movement_version = 1;

/// How far a body is moved to make it fit where a mapper put it.
constexpr float fitting_reach = 1.5F;
constexpr float fitting_stride = 0.125F;

void launch_from(Body& body, const JumpPad& pad) {
  // Measured from the pad's foot, so that the top of the throw is the same however it was entered.
  const float risen = std::clamp(pad.box.max.y - body.position.y, 0.0F, pad.height / 2);
  const float speed =
      std::sqrt(2 * tuning.gravity * (pad.height - risen)) + tuning.gravity * tick_seconds / 2;
  if (body.velocity.y > -speed / 2) body.signals |= signal_bit::thrown;
  body.velocity.y = -speed;
  if (pad.push != 0) body.velocity.x = pad.push;
  body.coasting = pad.push != 0;
  body.stance = Stance::airborne;
  body.mover = -1;
  body.impact = 0;
  body.coyote_ticks = 0;
  body.jump_rising = false;
}

/// Does nothing when there is no room at the exit, as while a door is shut on it.
[[gnu::noinline, gnu::cold]] void teleport(Body& body, Vec2 exit, const Terrain& terrain,
                                           MapState map_state) {
  ++map_state.tick;
  const Body arrived = body_at(exit, terrain, map_state);
  if (arrived.life_state != LifeState::alive) return;
  body.position = arrived.position;
  if (body.grounded() && arrived.grounded()) {
    body.slope = arrived.slope;
    body.on_ice = arrived.on_ice;
    body.mover = arrived.mover;
  } else {
    leave_floor(body);
  }
  if (body.hook.state != HookState::stowed) body.hook = {.state = HookState::spent};
  body.signals &= std::uint8_t(~(signal_bit::landed | signal_bit::hook_caught));
  body.impact = teleport_impact;
}

/// Lava, hazards, pads, switches, teleporters and the pit. `start` is where the step began.
void touch(Body& body, Vec2 start, const Terrain& terrain, const MapState& map_state) {
  const Map& map = terrain.map();
  const Box box = body_box(body.position);
  if (box.min.y > float(map.height)) body.life_state = LifeState::pit;
  const std::span<const Shape> near = terrain.shapes().near(body.centre());
  const Teleporter* entered = nullptr;
  for (auto shape = near.end(); shape != near.begin();) {
    --shape;
    const Surface surface = surface_of(*shape);
    if (surface < Surface::lava) break;
    if (!overlap(box, shape->box)) continue;
    if (surface == Surface::lava) body.life_state = LifeState::lava;
    if (surface == Surface::jump_pad) launch_from(body, map.jump_pads[shape->index]);
    if (surface == Surface::door_switch) body.signals |= signal_bit::on_switch;
    if (surface == Surface::hazard && is_on(map.hazards[shape->index], map_state.tick + 1) &&
        touches(map.hazards[shape->index], box)) {
      body.life_state = LifeState::hazard;
    }
    // Only entering counts, so two teleporters may have their exits inside each other.
    if (surface == Surface::teleporter && !overlap(body_box(start), shape->box)) {
      entered = &map.teleporters[shape->index];
    }
  }
  if (entered != nullptr && body.life_state == LifeState::alive) {
    teleport(body, entered->exit, terrain, map_state);
  }
}

/// What `slide` and `touch` come to in open air, when that is where the body stays.
bool fly_freely(Body& body, const Terrain& terrain, Tick tick) {
  const Vec2 motion = on_grid(body.velocity * tick_seconds);
  const Box box = body_box(body.position);
  const Box swept = enclosing(box, box.moved(motion)).grown(2 * skin);
  if (swept.max.y > float(terrain.map().height) || !terrain.surely_clear(swept, tick + 1))
    return false;
  leave_floor(body);
  body.position += motion;
  return true;
}

/// In pieces of at most a tile, so that no speed skips a wall or a sheet of lava.
void travel(Body& body, Input input, Vec2 start, const Terrain& terrain, const MapState& map_state,
            const Collider& collider) {
  body.velocity = {std::clamp(body.velocity.x, -tuning.max_speed, tuning.max_speed),
                   std::clamp(body.velocity.y, -tuning.max_speed, tuning.max_speed)};
  const float fastest = std::max(std::abs(body.velocity.x), std::abs(body.velocity.y));
  const int pieces = 1 + int(fastest * tick_seconds);
  if (pieces == 1 && body.stance == Stance::airborne && fly_freely(body, terrain, map_state.tick))
    return;
  const float seconds = pieces == 1 ? tick_seconds : tick_seconds / float(pieces);
  for (int piece = 0; piece < pieces && body.life_state == LifeState::alive; ++piece) {
    slide(body, input, seconds, collider);
    touch(body, start, terrain, map_state);
    if (body.teleported()) break;
  }
}

/// A rider's velocity is relative to its mover, so it changes on stepping on or off.
void change_mover(Body& body, int last_mover, const Map& map, Tick tick) {
  if (last_mover >= 0) {
    const Vec2 carried = mover_shift(map.movers[last_mover], tick) * ticks_per_second;
    body.velocity.x += carried.x;
    if (body.velocity.y < 0) body.velocity.y += std::min(carried.y, 0.0F);
    body.coasting = !body.grounded();
  }
  if (body.mover >= 0) {
    body.velocity.x -= mover_shift(map.movers[body.mover], tick).x * ticks_per_second;
  }
}

}  // namespace

[[gnu::flatten]] void step_in_place(Body& body, Input input, const Terrain& terrain,
                                    const Surroundings& around) {
  body.signals = 0;
  body.impact = 0;
  if (body.life_state != LifeState::alive) return;
  const Map& map = terrain.map();
  const Collider collider(terrain, around.map_state, input.vertical() > 0);
  const int last_mover = body.mover;
  const Vec2 start = body.position;

  if (!map.movers.empty() || !map.doors.empty()) ride(body, terrain, around.map_state);
  climb(body, input, terrain);
  steer(body, input, around.ground_speed);
  jump(body, input, collider);
  fall(body, input);
  swing(body, input, terrain, around);
  travel(body, input, start, terrain, around.map_state, collider);
  if (body.mover != last_mover) change_mover(body, last_mover, map, around.map_state.tick);
  if (body.life_state != LifeState::alive) body.hook = {};
}

Body step(Body body, Input input, const Terrain& terrain, const Surroundings& around) {
  step_in_place(body, input, terrain, around);
  return body;
}

Body body_at(Vec2 feet, const Terrain& terrain, const MapState& map_state) {
  Body body{.position = position_on_grid(feet)};
  const auto fits = [&](Vec2 shift) {
    const Vec2 tried = body.position + shift - Vec2{0, skin};
    if (terrain.blocked(body_box(tried).grown(skin / 2), map_state)) return false;
    body.position = tried;
    return true;
  };
  bool placed = false;
  for (int strides = 0; !placed && strides * fitting_stride <= fitting_reach; ++strides) {
    const float far = strides * fitting_stride;
    placed = fits({0, -far}) || fits({far, 0}) || fits({-far, 0}) || fits({0, far}) ||
             fits({far, -far}) || fits({-far, -far});
  }
  if (!placed) {
    body.life_state = LifeState::crushed;
    return body;
  }
  // A collider looks one tick ahead.
  MapState before = map_state;
  --before.tick;
  body.stance = Stance::grounded;
  follow_floor(body, fitting_stride, Collider(terrain, before, false));
  return body;
}

Body pushed(Body body, Vec2 change) {
  body.velocity += change;
  body.jump_rising = false;
  body.coasting = true;
  if (body.stance == Stance::climbing || body.velocity.y < 0) {
    body.stance = Stance::airborne;
    body.coyote_ticks = 0;
  }
  return body;
}

Body dragged(Body body, Vec2 toward) {
  const Vec2 rope = toward - body.centre();
  const float slack = length(rope) - tuning.rope_shortest;
  if (slack <= 0) return body;
  const float speed = std::min(tuning.drag_speed, slack * tuning.rope_easing);
  return pushed(body, reeled(body.velocity, normalised(rope), speed, tuning.drag_acceleration) -
                          body.velocity);
}

int fall_damage(float impact) {
  const float drop = impact * impact / (2 * tuning.gravity);
  return std::max(0, int((drop - tuning.safe_drop) * tuning.fall_damage_per_tile));
}

std::uint64_t movement_fingerprint() {
  static_assert(alignof(Tuning) == 4, "every member is four bytes, so there is no padding to hash");
  return hash_bytes({reinterpret_cast<const std::uint8_t*>(&tuning), sizeof tuning},
                    movement_version);
}

}  // namespace rb
