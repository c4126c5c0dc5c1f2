// The ladder: set matches against named characters, each opened by a win in the one before.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "game/world/rules.h"

namespace rb::progress {

struct LadderBot {
  std::string character;  ///< The name of a file in assets/bots.
  int skill = 1;
  bool ally = false;

  friend bool operator==(const LadderBot&, const LadderBot&) = default;
};

/// One match of the ladder. assets/ladder.toml says what each value means.
struct Rung {
  std::string id;
  std::string title;
  std::string intro;
  std::string map;
  Mode mode = default_mode;
  int score_limit = 0;
  int minutes = 0;
  bool instagib = false;
  OutbreakRules outbreak;
  std::vector<LadderBot> bots;  ///< The opponents, then the allies.

  friend bool operator==(const Rung&, const Rung&) = default;
};

using Ladder = std::vector<Rung>;
inline constexpr int max_rungs = 99;

/// Throws Error, naming the file, the line and the cause.
Ladder read_ladder(const Path& file);

/// Given the ids of the rungs won. A rung that was won stays open if others are put before it.
bool is_open(const Ladder& ladder, const std::set<std::string>& won, int index);
int count_won(const Ladder& ladder, const std::set<std::string>& won);
/// The first that is not won, or the last when all are.
int next_rung(const Ladder& ladder, const std::set<std::string>& won);

}  // namespace rb::progress
