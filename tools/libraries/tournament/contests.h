// The tournament: seeded matches that put a figure on each claim made for the bots.
#pragma once

#include <string_view>
#include <vector>

#include "tools/libraries/tournament/match_setup.h"
#include "tools/libraries/tournament/measurement.h"

namespace rb::tool {

struct Tournament {
  std::vector<CrawledMap> maps;
  std::shared_ptr<const brain::Roster> roster;
  std::uint64_t seed = 1;
  int match_ticks = to_ticks(120);
  int rounds = 1;  ///< How often each pairing is played on each map, from both sides.
  int trips = 5;   ///< On each map, in each round.
  int skill = brain::usual_skill;       ///< In the contests that are not about one skill.
  brain::Features features;             ///< Of the bots that are measured.
  std::vector<std::string> characters;  ///< Those that play; empty for all.
  std::vector<std::string> scripts;     ///< Those that play; empty for all.
};

/// A contest yields nothing when no map suits it.
struct Contest {
  std::string_view name;
  Measurements (*play)(const Tournament&);
};

std::span<const Contest> contests();

// In strength_contests.cpp: who takes the frags.
Measurements skills_contest(const Tournament& tournament);
Measurements brains_contest(const Tournament& tournament);
Measurements features_contest(const Tournament& tournament);
Measurements scripts_contest(const Tournament& tournament);

// In conduct_contests.cpp: how the bots behave.
Measurements melee_contest(const Tournament& tournament);
Measurements tells_contest(const Tournament& tournament);
Measurements search_contest(const Tournament& tournament);
Measurements flags_contest(const Tournament& tournament);
Measurements speed_contest(const Tournament& tournament);

// Each in a file of its own name.
Measurements characters_contest(const Tournament& tournament);
Measurements travel_contest(const Tournament& tournament);

}  // namespace rb::tool
