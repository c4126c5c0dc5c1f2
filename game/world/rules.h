// The settings of one match.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/map/map.h"

namespace rb {

enum class Mode : std::uint8_t { dm, tdm, ctf };

struct Rules {
  Mode mode = Mode::dm;
  bool instagib = false;
  bool friendly_fire = false;
  int score_limit = 0;       ///< Frags, or captures in ctf; 0 for none.
  int time_limit_ticks = 0;  ///< 0 for none.
  int warmup_ticks = 0;
  int countdown_ticks = 0;
  int sudden_death_ticks = to_ticks(120);  ///< After which a tie is a draw.
  int results_ticks = to_ticks(12);
  /// The furthest back that Input::rewind is honoured; at most max_rewind_ticks.
  int rewind_ticks = max_rewind_ticks;

  static constexpr int max_rewind_ticks = 24;
  friend bool operator==(const Rules&, const Rules&) = default;
};

constexpr bool has_teams(Mode mode) { return mode != Mode::dm; }

/// "dm", "tdm" or "ctf".
std::string_view mode_name(Mode mode);
/// "Deathmatch", and so on.
std::string_view mode_title(Mode mode);
/// Throws Error, naming the modes there are.
Mode parse_mode(std::string_view name);
int usual_score_limit(Mode mode);

/// Why the mode cannot be played on the map, or nothing when it can.
std::optional<std::string> why_unplayable(const Map& map, Mode mode);

}  // namespace rb
