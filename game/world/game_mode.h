// All that differs between deathmatch, team deathmatch and capture the flag.
#pragma once

#include "game/world/tick_context.h"

namespace rb {

/// Who is ahead. With neither a seat nor a team, the best are level.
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
  /// What the map would need, if anything.
  std::optional<std::string> (*lacks)(const Map& map);
  /// Whether the team should start there, given the choice.
  bool (*favours)(const Map& map, const Spawn& spawn, Team team);
  void (*begin)(const TickContext& context);
  /// `scorer` gains `points` for the victim's death: -1 when it was an ally, or the scorer.
  void (*score_death)(const TickContext& context, Seat scorer, Seat victim, int points);
  /// After everybody has moved and been hurt.
  void (*tick)(const TickContext& context);
  Lead (*lead)(const WorldState& state);
};

const GameMode& game_mode(Mode mode);

constexpr std::string_view team_name(Team team) { return team == Team::red ? "red" : "blue"; }

}  // namespace rb
