// One player's run and times in a race.
#pragma once

#include <array>
#include <cstdint>

#include "game/map/machinery.h"

namespace rb {

enum class RunStage : std::uint8_t {
  ready,     ///< At the start. The clock and the machinery wait for the first button.
  running,   ///< Also while dead, since a death does not stop the clock.
  finished,  ///< Free to roam until it restarts.
};

/// For each checkpoint, the ticks from the start of a run to it; 0 for one not yet passed.
using Splits = std::array<int, max_checkpoints>;

struct Racer {
  RunStage stage = RunStage::ready;
  int next_checkpoint = 0;  ///< How many it has passed. After the last comes the goal.
  Tick started_at = never;  ///< The match's tick at which this run's clock read 0.
  int last_ticks = 0;       ///< Of its latest finished run; 0 for none.
  int best_ticks = 0;       ///< Of its best in this match; 0 for none.
  Tick best_at = never;     ///< When it set that time. Of two equal times the earlier wins.
  Splits splits{};
  Splits best_splits{};
  /// Its own switches, by its run's clock.
  std::array<Tick, max_switches> touched = MapState::untouched();

  friend bool operator==(const Racer&, const Racer&) = default;
};

}  // namespace rb
