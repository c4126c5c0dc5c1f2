// The tournament: seeded matches that put a figure on each claim made for the bots.
#pragma once

#include <string_view>
#include <vector>

#include "tools/tournament/match_setup.h"

namespace rb::tool {

struct Tournament {
  std::vector<CrawledMap> maps;
  std::shared_ptr<const brain::Roster> roster;
  std::uint64_t seed = 1;
  int match_ticks = to_ticks(120);
  int rounds = 1;  ///< How often each pairing is played on each map, from both sides.
};

struct Measurement {
  enum class Bound : std::uint8_t { none, at_least, at_most };

  std::string name;
  double value = 0;
  std::string unit;
  Bound bound = Bound::none;
  double target = 0;
  std::string basis;  ///< What was counted.
  /// The same figure on each map alone.
  std::vector<std::pair<std::string, double>> by_map;

  bool holds() const {
    return bound == Bound::none || (bound == Bound::at_least ? value >= target : value <= target);
  }
};

/// A contest yields nothing when no map suits it.
struct Contest {
  std::string_view name;
  std::vector<Measurement> (*play)(const Tournament&);
};

std::span<const Contest> contests();

}  // namespace rb::tool
