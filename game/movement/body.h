// A player's physical state. Small and copyable, so rewinding is a copy.
#pragma once

#include <cstdint>

#include "engine/core/geometry.h"
#include "game/movement/input.h"

namespace rb {

inline constexpr float body_width = 0.75F;
inline constexpr float body_height = 1.5F;

enum class Stance : std::uint8_t { airborne, grounded, wall_sliding, climbing };

enum class HookState : std::uint8_t {
  stowed,
  flying,
  in_ground,
  in_mover,
  in_player,
  spent,  ///< It missed or let go, and the button has not come up yet.
};

/// What killed a body. A dead body no longer moves.
enum class LifeState : std::uint8_t { alive, lava, pit, hazard, crushed };

/// Bits of Body::signals: what happened during the last step.
namespace signal_bit {
inline constexpr std::uint8_t jumped = 1 << 0;
inline constexpr std::uint8_t wall_jumped = 1 << 1;
inline constexpr std::uint8_t landed = 1 << 2;
inline constexpr std::uint8_t thrown = 1 << 3;  ///< By a jump pad.
inline constexpr std::uint8_t hook_fired = 1 << 4;
inline constexpr std::uint8_t hook_caught = 1 << 5;
inline constexpr std::uint8_t hook_glanced = 1 << 6;
inline constexpr std::uint8_t on_switch = 1 << 7;
}  // namespace signal_bit

/// Body::signals has no bit left and its size is part of the wire protocol, so a teleport is
/// signalled by this Body::impact, which no landing gives and which does no damage.
inline constexpr float teleport_impact = -1;

struct Hook {
  Vec2 tip;                  ///< In map coordinates, while flying or caught.
  Aim aim;                   ///< Of its flight.
  std::int16_t holder = -1;  ///< The mover's index, or the caught player's seat.
  HookState state = HookState::stowed;
  std::uint8_t age = 0;  ///< Ticks in flight, or in a player.

  constexpr bool caught() const {
    return state >= HookState::in_ground && state <= HookState::in_player;
  }
  constexpr bool out() const { return state == HookState::flying || caught(); }
  friend bool operator==(const Hook&, const Hook&) = default;
};

struct Body {
  Vec2 position;  ///< The middle of the feet; always on the collision grid.
  Vec2 velocity;  ///< Tiles a second; relative to the mover while riding one.
  Hook hook;
  /// Landing speed on the tick of `landed`, `teleport_impact` on that of a teleport, otherwise 0.
  float impact = 0;
  std::int16_t mover = -1;  ///< The mover being ridden.
  Stance stance = Stance::airborne;
  LifeState life_state = LifeState::alive;
  std::int8_t wall = 0;   ///< Side of the wall being slid down, or last jumped from.
  std::int8_t slope = 0;  ///< Of the floor, as dy/dx.
  std::uint8_t coyote_ticks = 0;
  std::uint8_t jump_buffer_ticks = 0;
  std::uint8_t wall_lock_ticks = 0;  ///< Until it may steer back to the wall it jumped from.
  std::uint8_t signals = 0;
  bool on_ice = false;
  bool coasting = false;  ///< Flung by a rope, pad or explosion: the air does not brake it.
  bool jump_held = false;
  bool jump_rising = false;  ///< Letting go of jump would still cut this rise short.

  constexpr bool grounded() const { return stance == Stance::grounded; }
  constexpr bool signalled(std::uint8_t any) const { return (signals & any) != 0; }
  /// Whether the last step ended at a teleporter's exit. That step also lets go of the rope.
  constexpr bool teleported() const { return impact == teleport_impact; }
  /// Where the hook, shots and sight start.
  constexpr Vec2 centre() const { return {position.x, position.y - body_height / 2}; }
  friend bool operator==(const Body&, const Body&) = default;
};

constexpr Box body_box(Vec2 feet) {
  return {{feet.x - body_width / 2, feet.y - body_height}, {feet.x + body_width / 2, feet.y}};
}

/// Calls `visit` on every scalar in a Body, const or not, so that hashes and the network miss none.
template <class AnyBody, class Visit>
void for_each_field(AnyBody& body, Visit&& visit) {
  const auto each = [&](auto&... fields) { (visit(fields), ...); };
  each(body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.hook.tip.x,
       body.hook.tip.y, body.hook.aim.tenths, body.hook.holder, body.hook.state, body.hook.age,
       body.impact, body.mover, body.stance, body.life_state, body.wall, body.slope,
       body.coyote_ticks, body.jump_buffer_ticks, body.wall_lock_ticks, body.signals, body.on_ice,
       body.coasting, body.jump_held, body.jump_rising);
}

}  // namespace rb
