// Plays one outbreak or one match of rounds to its end, and measures it from the world's state.
#pragma once

#include "tools/libraries/tournament/match_setup.h"

namespace rb::tool {

struct PanicCount {
  int panics = 0;
  int survived = 0;  ///< The civilian had not turned a second after its panic ended.
};

struct OutbreakMeasures {
  OutbreakState end;
  bool won = false;
  double seconds = 0;
  double cpu_seconds = 0;
  int calm_deaths = 0;  ///< Civilians whom the map killed with no panic and no rope to blame.
  int hauled = 0;
  /// From when a tenth of the civilians was left until the end; nothing when more were left then.
  std::optional<double> last_tenth_seconds;
  PanicCount early;  ///< While there are at least four civilians to each zombie.
  PanicCount late;   ///< While there are more zombies than civilians.
};

/// `setup.ticks` is only a limit.
OutbreakMeasures measure_outbreak(const CrawledMap& crawled, const MatchSetup& setup,
                                  std::shared_ptr<const brain::Roster> roster);

struct RoundsMeasures {
  int rounds = 0;
  int draws = 0;
  double longest_seconds = 0;
  double total_seconds = 0;
  int deaths = 0;
  int zone_deaths = 0;
  bool finished = false;  ///< Somebody reached the score limit.
};

RoundsMeasures measure_rounds(const CrawledMap& crawled, const MatchSetup& setup,
                              std::shared_ptr<const brain::Roster> roster);

}  // namespace rb::tool
