#include "server/host/gateway/input_queue.h"

#include <utility>

namespace rb::server {
namespace {

constexpr int silent_ticks = to_ticks(0.3);
constexpr Buttons held_buttons = button::left | button::right | button::up | button::down;

}  // namespace

void InputQueue::add(const protocol::Inputs& message, Tick now) {
  Tick tick = protocol::widen(message.last_tick, now) - std::ssize(message.inputs);
  for (const Input& input : message.inputs) {
    if (++tick >= now + protocol::max_input_lead) return;
    if (tick >= now) slots_[tick % std::ssize(slots_)] = {tick, input};
    if (newest_ && tick <= *newest_) continue;
    active_ |= input.buttons != newest_input_.buttons || input.aim != newest_input_.aim;
    if (tick < now) {
      late_presses_ |= input.buttons & ~newest_input_.buttons & ~held_buttons;
      last_ = input;
      missed_ = 0;
    }
    newest_ = tick;
    newest_input_ = input;
  }
}

Input InputQueue::take(Tick now) {
  const Slot& slot = slots_[now % std::ssize(slots_)];
  if (slot.tick == now) {
    last_ = slot.input;
    missed_ = 0;
  } else if (missed_ < silent_ticks) {
    ++missed_;
  } else {
    last_.buttons = 0;
  }
  return {Buttons(last_.buttons | std::exchange(late_presses_, 0)), last_.aim, last_.rewind};
}

}  // namespace rb::server
