// The rules of a match in rounds: one life in each, and the last side standing wins it.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

struct RoundTuning {
  int freeze_ticks = to_ticks(3);  ///< Before each round.
  int pause_ticks = to_ticks(3);   ///< After each round.
  int open_ticks = to_ticks(12);   ///< Before the zone starts to close.
  int closing_ticks = to_ticks(40);
  int zone_damage = 6;
  int zone_damage_ticks = to_ticks(0.5);  ///< Between one hurt and the next.
};

inline constexpr RoundTuning round_tuning;

void begin_rounds(const TickContext& context);
/// Nobody comes to life during a round, but for a `newcomer` before the zone starts to close. It is
/// always true in other modes.
bool may_spawn(const TickContext& context, bool newcomer);
/// Starts and decides rounds, and hurts those outside the zone.
void tick_rounds(const TickContext& context);

}  // namespace rb
