// One match of bots, played without a clock, and what it counted.
#pragma once

#include <functional>
#include <vector>

#include "bots/brain/roster.h"
#include "server/match/match.h"
#include "tools/libraries/tournament/crawled_map.h"
#include "tools/libraries/tournament/trace.h"

namespace rb::tool {

struct MatchSetup {
  Rules rules;
  std::uint64_t seed = 1;
  std::vector<server::BotOrder> bots;  ///< They take the seats in this order.
  int ticks = 0;
};

struct MatchStats {
  std::array<int, weapon_count> weapon_frags{};
  int pushed_frags = 0;  ///< Deaths to the map for which an enemy is credited.
  int own_explosion_deaths = 0;
  double cpu_seconds = 0;  ///< Of the ticks alone.
};

/// With its bots seated, before the first tick. Throws Error for an unknown character, or a map
/// that lacks what the mode needs.
server::Match start_match(const CrawledMap& crawled, const MatchSetup& setup,
                          std::shared_ptr<const brain::Roster> roster);

/// Plays up to `ticks` ticks. `after_tick`, if given, ends the play early by returning false.
MatchStats play_ticks(server::Match& match, int ticks,
                      const std::function<bool()>& after_tick = {});

/// Plays all the ticks, and returns their trace. Throws Error if an agent fails.
MatchTrace play_traced(server::Match& match, int ticks);

}  // namespace rb::tool
