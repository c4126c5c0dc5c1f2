// The table of modes: their names, needs, spawns and scoring.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Who is ahead. With neither a seat nor a team, the leaders are tied.
struct Lead {
  int score = 0;
  Seat seat = no_seat;
  Team team = Team::none;

  bool tied() const { return seat == no_seat && team == Team::none; }
};

/// A mode keeps its state in the WorldState, so it reaches clients and replays with the rest.
struct GameMode {
  Mode mode = default_mode;
  std::string_view name;
  std::string_view title;
  int usual_score_limit = 0;
  bool teams = false;
  bool flags = false;
  bool race = false;
  bool walkers = false;
  bool rounds = false;
  /// What the map lacks for this mode, such as "a blue flag"; nothing when it can be played.
  std::optional<std::string> (*lacks)(const Map& map);
  /// Whether the team prefers this spawn. The others are used only when these are unsafe.
  bool (*favours)(const Map& map, const Spawn& spawn, Team team);
  /// Called when the match starts, and again when its warm-up ends.
  void (*begin)(const TickContext& context);
  /// `scorer` gains `points` for the victim's death: -1 when it was an ally, or the scorer.
  void (*score_death)(const TickContext& context, Seat scorer, Seat victim, int points);
  /// Called on every tick, after movement, damage and pickups.
  void (*tick)(const TickContext& context);
  Lead (*lead)(const WorldState& state);
  /// Ends the match before any limit does; null for a mode that has no end of its own.
  bool (*is_over)(const WorldState& state) = nullptr;
};

const GameMode& game_mode(Mode mode);

constexpr std::string_view team_name(Team team) { return team == Team::red ? "red" : "blue"; }

}  // namespace rb
