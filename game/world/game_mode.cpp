#include "game/world/game_mode.h"

#include <fmt/core.h>

#include <array>

#include "engine/core/enum_table.h"
#include "game/world/flags.h"
#include "game/world/outbreak.h"
#include "game/world/race.h"
#include "game/world/rounds.h"
#include "game/world/tuning.h"

namespace rb {
namespace {

using Lack = std::optional<std::string>;

bool open_to(const Spawn& spawn, Team team) {
  return spawn.team == team || spawn.team == Team::none;
}

Lack lacks_spawn(const Map& map) { return map.spawns.empty() ? Lack("a spawn") : Lack(); }

Lack lacks_team_spawn(const Map& map) {
  for (const Team team : {Team::red, Team::blue}) {
    if (std::ranges::none_of(map.spawns, [&](const Spawn& s) { return open_to(s, team); })) {
      return fmt::format("a spawn for the {} team", team_name(team));
    }
  }
  return {};
}

Lack lacks_flag(const Map& map) {
  const bool red = flag_home(map, Team::red).has_value();
  const bool blue = flag_home(map, Team::blue).has_value();
  if (red && blue) return lacks_team_spawn(map);
  return red ? "a blue flag" : blue ? "a red flag" : "a red flag and a blue flag";
}

bool any_spawn(const Map&, const Spawn&, Team) { return true; }
bool team_spawn(const Map&, const Spawn& spawn, Team team) { return open_to(spawn, team); }

bool own_half(const Map& map, const Spawn& spawn, Team team) {
  if (spawn.team != Team::none) return spawn.team == team;
  return distance(spawn.position, *flag_home(map, team)) <=
         distance(spawn.position, *flag_home(map, rival_of(team)));
}

bool at_start(const Map& map, const Spawn& spawn, Team) { return spawn.position == map.start; }

void nothing(const TickContext&) {}
void no_score(const TickContext&, Seat, Seat, int) {}

void score_for_player(const TickContext& context, Seat scorer, Seat, int points) {
  context.player(scorer).score.points += points;
}

void score_for_team(const TickContext& context, Seat scorer, Seat victim, int points) {
  score_for_player(context, scorer, victim, points);
  context.state.team_scores[team_index(context.player(scorer).team)] += points;
}

void score_carriers_more(const TickContext& context, Seat scorer, Seat victim, int points) {
  const bool carrier = points > 0 && carries_flag(context.state, victim);
  score_for_player(context, scorer, victim, carrier ? match_tuning.carrier_frag_points : points);
}

Lead best_player(const WorldState& state) {
  std::optional<Lead> lead;
  for (Seat seat = 0; seat < Seat(state.players.size()); ++seat) {
    if (!plays(state.players[seat])) continue;
    const int points = state.players[seat].score.points;
    if (!lead || points > lead->score) {
      lead = Lead{points, seat};
    } else if (points == lead->score) {
      lead->seat = no_seat;
    }
  }
  return lead.value_or(Lead{});
}

Lead best_team(const WorldState& state) {
  const auto [red, blue] = state.team_scores;
  const Team team = red == blue ? Team::none : red > blue ? Team::red : Team::blue;
  return {std::max(red, blue), no_seat, team};
}

// clang-format off
constexpr std::array<GameMode, mode_count> modes{{
    {.mode = Mode::dm, .name = "dm", .title = "Deathmatch", .usual_score_limit = 20,
     .lacks = lacks_spawn, .favours = any_spawn, .begin = nothing,
     .score_death = score_for_player, .tick = nothing, .lead = best_player},
    {.mode = Mode::tdm, .name = "tdm", .title = "Team deathmatch", .usual_score_limit = 40,
     .teams = true,
     .lacks = lacks_team_spawn, .favours = team_spawn, .begin = nothing,
     .score_death = score_for_team, .tick = nothing, .lead = best_team},
    {.mode = Mode::ctf, .name = "ctf", .title = "Capture the flag", .usual_score_limit = 3,
     .teams = true, .flags = true,
     .lacks = lacks_flag, .favours = own_half, .begin = plant_flags,
     .score_death = score_carriers_more, .tick = tick_flags, .lead = best_team},
    {.mode = Mode::race, .name = "race", .title = "Race", .usual_score_limit = 0,
     .race = true,
     .lacks = lacks_course, .favours = at_start, .begin = begin_race,
     .score_death = abandon_run, .tick = nothing, .lead = fastest_racer},
    {.mode = Mode::outbreak, .name = "outbreak", .title = "Outbreak", .usual_score_limit = 0,
     .walkers = true,
     .lacks = lacks_ground, .favours = any_spawn, .begin = begin_outbreak,
     .score_death = no_score, .tick = tick_outbreak, .lead = outbreak_lead,
     .is_over = outbreak_is_over},
    {.mode = Mode::rounds, .name = "rounds", .title = "Rounds", .usual_score_limit = 5,
     .rounds = true,
     .lacks = lacks_spawn, .favours = any_spawn, .begin = begin_rounds,
     .score_death = no_score, .tick = tick_rounds, .lead = best_player},
    {.mode = Mode::team_rounds, .name = "team-rounds", .title = "Team rounds",
     .usual_score_limit = 5, .teams = true, .rounds = true,
     .lacks = lacks_team_spawn, .favours = team_spawn, .begin = begin_rounds,
     .score_death = no_score, .tick = tick_rounds, .lead = best_team},
}};
// clang-format on
static_assert(has_row_for_each(modes, &GameMode::mode), "every Mode needs its row");

}  // namespace

const GameMode& game_mode(Mode mode) { return modes.at(std::size_t(mode)); }

}  // namespace rb
