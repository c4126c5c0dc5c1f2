// A client's inputs on their way to its seat: one a tick, whatever is sent.
#pragma once

#include <utility>

#include "game/protocol/snapshot.h"

namespace rb::server {

class InputQueue {
 public:
  /// `now` is the tick that the next `take` will advance.
  void add(const protocol::Inputs& message, Tick now);
  /// Repeats the last input when none has come for the tick, and soon lets go of its buttons.
  Input take(Tick now);

  std::optional<Tick> newest() const { return newest_; }
  /// Whether the buttons or the aim have changed since the last call.
  bool take_activity() { return std::exchange(active_, false); }

 private:
  struct Slot {
    Tick tick = never;
    Input input;
  };

  std::array<Slot, protocol::max_input_lead + 1> slots_;
  std::optional<Tick> newest_;
  Input newest_input_;
  Input last_;
  Buttons late_presses_ = 0;  ///< Presses that came after their tick, and count on the next.
  int missed_ = 0;            ///< Ticks in a row with no input.
  bool active_ = false;
};

}  // namespace rb::server
