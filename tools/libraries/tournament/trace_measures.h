// Counts taken from a trace alone: frags, idleness, and the habits that give a bot away.
#pragma once

#include <vector>

#include "tools/libraries/tournament/trace.h"

namespace rb::tool {

/// A part of a whole, such as ticks of some kind among all ticks.
struct Share {
  double part = 0;
  double whole = 0;

  /// 0 when nothing was counted.
  double fraction() const { return whole > 0 ? part / whole : 0; }
  Share& operator+=(Share more) { return *this = {part + more.part, whole + more.whole}; }
};

bool are_enemies(const TraceRow& one, const TraceRow& other);

/// By seat: the enemies that each is credited with killing.
std::vector<int> count_frags(const MatchTrace& trace);

/// Of all frags: deaths in lava or a pit for which an enemy is credited.
Share hazard_frags(const MatchTrace& trace);
/// Of all frags: those hazard frags where the killer's hook held the victim after its last wound.
Share hook_hazard_frags(const MatchTrace& trace);
/// Of all deaths: those that the map caused with no enemy's help.
Share unforced_deaths(const MatchTrace& trace);

// The next three are shares of the living time of the seats below `bots`.

/// In one place with no shot fired, in spells of ten seconds or more.
Share idle_time(const MatchTrace& trace, const Map& map, int bots);
/// With its body overlapping another's, in spells of half a second or more.
Share overlapping_time(const MatchTrace& trace, int bots);
/// Going up and down in one place with no shot fired, for three seconds at a time.
Share bobbing_time(const MatchTrace& trace, int bots);

/// Of the times that the seat's shield ran out with an enemy within 15 tiles: those when it was
/// hurt within `ticks` afterwards.
Share hits_as_shield_ends(const MatchTrace& trace, Seat seat, int ticks);
/// Of the lives in which the seat fell to half health: those that lasted five seconds more.
Share wounded_and_left(const MatchTrace& trace, Seat seat);

}  // namespace rb::tool
