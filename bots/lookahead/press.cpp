#include "bots/lookahead/press.h"

#include <algorithm>

namespace rb::lookahead {

bool schedule(Press& press, const State& state, int turn_rate) {
  if (!press.aims()) return true;
  // The aim also turns on the tick of the throw itself.
  const int turning = (std::abs(turn_between(state.aim, press.aim)) - 1) / turn_rate;
  const bool must_release =
      press.tool == Press::Tool::throw_hook && state.sim.body.hook.state != HookState::stowed;
  const int wait =
      std::max({turning - state.free_aim_ticks, int(must_release), int(press.aim_ticks)});
  press.aim_ticks = std::uint8_t(std::min(wait, 255));
  return wait < press.ticks;
}

}  // namespace rb::lookahead
