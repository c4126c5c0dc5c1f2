// The results of `ropeburn-tool match`, for people and as JSON.
#pragma once

#include "bots/brain/skill.h"
#include "tools/libraries/tournament/match_setup.h"
#include "tools/programs/tool/report.h"

namespace rb::tool {

/// One line of the results.
struct Entrant {
  Player player;
  std::string character = "agent";
  int skill = brain::max_skill;
  int stuck_ticks = 0;
  std::string failure;  ///< Why an agent was unseated.
};

struct MatchOutcome {
  MatchStats stats;
  std::vector<Entrant> entrants;  ///< By seat.
};

Json match_report(const World& world, const MatchOutcome& outcome);
void print_match_scoreboard(const CrawledMap& crawled, const World& world,
                            const MatchOutcome& outcome);

}  // namespace rb::tool
