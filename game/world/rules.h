// The settings of one match.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/map/map.h"
#include "game/world/outbreak_state.h"

namespace rb {

enum class Mode : std::uint8_t { dm, tdm, ctf, race, outbreak, rounds, team_rounds };
inline constexpr int mode_count = int(Mode::team_rounds) + 1;
/// It can be played on any map that has a spawn.
inline constexpr Mode default_mode = Mode::dm;

struct Rules {
  Mode mode = default_mode;
  bool instagib = false;
  bool friendly_fire = false;
  int score_limit = 0;       ///< Frags, captures, rounds, or runs by each racer; 0 for none.
  int time_limit_ticks = 0;  ///< 0 for none.
  int warmup_ticks = 0;
  int countdown_ticks = 0;
  int sudden_death_ticks = to_ticks(120);  ///< After which a tie is a draw.
  int results_ticks = to_ticks(12);
  /// The furthest back that Input::rewind is honoured; at most max_rewind_ticks.
  int rewind_ticks = max_rewind_ticks;
  OutbreakRules outbreak{};
  /// Whether projectiles, too, hit players where their owner saw them. Release 0.1 lacked this.
  bool rewind_projectiles = false;
  /// Whether a player whose spawn is taken starts on free ground near it. Release 0.1 lacked this.
  bool spread_spawns = false;
  /// Whether a human may be moved to even out the teams. A bot always may.
  bool balance_humans = true;

  static constexpr int max_rewind_ticks = 24;
  friend bool operator==(const Rules&, const Rules&) = default;
};

// All that the rest of the game needs to know about a mode. The answers come from the table in
// game_mode.cpp, so no other file names a particular mode.

bool has_teams(Mode mode);
/// Whether each team has a flag to defend. Few maps have flags.
bool has_flags(Mode mode);
/// Whether players run a course against the clock, and cannot touch each other. See race.h.
bool is_race(Mode mode);
/// Whether all players are on one side, and save civilians from zombies. See outbreak.h.
bool has_walkers(Mode mode);
/// Whether a player has one life in each round. See rounds.h.
bool has_rounds(Mode mode);
int usual_score_limit(Mode mode);
/// As flags and files spell it, such as "dm".
std::string_view mode_name(Mode mode);
/// As players read it, such as "Deathmatch".
std::string_view mode_title(Mode mode);
/// These two are in the order of Mode.
std::span<const std::string_view> mode_names();
std::vector<std::string> mode_titles();
/// The names for a help text: "dm, tdm or ctf", or with other separators "dm|tdm|ctf".
std::string mode_list(std::string_view separator = ", ", std::string_view last_separator = " or ");
/// Throws Error, naming the modes there are.
Mode parse_mode(std::string_view name);

/// Why the mode cannot be played on the map, or nothing when it can.
std::optional<std::string> why_unplayable(const Map& map, Mode mode);

}  // namespace rb
