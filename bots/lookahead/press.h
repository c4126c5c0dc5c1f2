// A press is a few ticks of held buttons. A look-ahead tries many, and a plan is a row of them.
#pragma once

#include "bots/nav/simulator.h"

namespace rb::lookahead {

struct Press {
  /// What it does with the aim.
  enum class Tool : std::uint8_t { none, keep_hook, throw_hook, rocket };
  static constexpr std::uint8_t no_jump = 255;
  static constexpr std::uint8_t jump_when_able = 254;

  Buttons held = 0;  ///< Directions.
  Tool tool = Tool::none;
  Aim aim;                           ///< Of a throw or a rocket.
  std::uint8_t aim_ticks = 0;        ///< Spent turning before that.
  std::uint8_t jump_from = no_jump;  ///< The tick of the press from which jump is held.
  std::uint8_t ticks = 0;

  constexpr bool aims() const { return tool == Tool::throw_hook || tool == Tool::rocket; }

  constexpr Buttons buttons_at(int tick) const {
    Buttons buttons = held;
    if (tick >= jump_from) buttons |= button::jump;
    if (tool == Tool::keep_hook || (tool == Tool::throw_hook && tick >= aim_ticks)) {
      buttons |= button::hook;
    }
    if (tool == Tool::rocket && tick == aim_ticks) buttons |= button::fire;
    return buttons;
  }
};

/// The presses that the search chose, and then those that bring the body safely to rest.
using Plan = FixedVector<Press, 24>;

/// An imagined body, and where its aim can be.
struct State {
  nav::SimBody sim;
  Aim aim;                 ///< As last used.
  int free_aim_ticks = 0;  ///< Since then, in which it could have been turning.
};

/// Settles the press's timing for this state: it waits for the aim and for a released hook.
/// Returns false when the aim cannot get there before the press ends.
bool schedule(Press& press, const State& state, int turn_rate);

/// Plays a scheduled press, calling `watch(body)` after each tick until the body dies. A
/// `jump_when_able` becomes the tick on which it could jump, or else `no_jump`.
template <class Watch>
void play(Press& press, State& state, nav::Simulator& simulator, Watch&& watch) {
  const Body& body = state.sim.body;
  const Aim aim = press.aims() ? press.aim : state.aim;
  for (int tick = 0; tick < press.ticks && state.sim.alive; ++tick) {
    if (press.jump_from == Press::jump_when_able && !body.jump_held &&
        (body.stance != Stance::airborne || body.coyote_ticks > 0)) {
      press.jump_from = std::uint8_t(tick);
    }
    simulator.advance(state.sim, {press.buttons_at(tick), aim});
    watch(body);
  }
  if (press.jump_from == Press::jump_when_able) press.jump_from = Press::no_jump;
  state.aim = aim;
  state.free_aim_ticks =
      press.aims() ? press.ticks - press.aim_ticks - 1 : state.free_aim_ticks + press.ticks;
}

}  // namespace rb::lookahead
