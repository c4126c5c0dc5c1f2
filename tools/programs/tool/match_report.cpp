#include "tools/programs/tool/match_report.h"

#include <fmt/core.h>

#include "engine/core/hash.h"
#include "tools/programs/tool/race_report.h"

namespace rb::tool {
namespace {

std::string_view team_word(Team team) {
  return team == Team::none ? "" : team == Team::red ? "red" : "blue";
}

}  // namespace

Json match_report(const World& world, const MatchOutcome& outcome) {
  const WorldState& state = world.state();
  Json report{{"ticks", state.tick()},
              {"cpu_seconds", rounded(outcome.stats.cpu_seconds, 6)},
              {"state_hash", hash_text(state_hash(state))},
              {"players", Json::array()}};
  for (const Entrant& entrant : outcome.entrants) {
    const Player& player = entrant.player;
    Json entry{{"name", player.identity.name},
               {"personality", entrant.character},
               {"skill", entrant.skill},
               {"frags", player.score.frags},
               {"deaths", player.score.deaths},
               {"hazard_deaths", player.score.hazard_deaths},
               {"shots", player.score.shots},
               {"hits", player.score.hits},
               {"hooks", player.score.hooks},
               {"captures", player.score.captures},
               {"stuck_seconds", rounded(to_seconds(entrant.stuck_ticks), 2)}};
    if (has_teams(world.rules().mode)) entry["team"] = team_word(player.team);
    if (has_rounds(world.rules().mode) && player.team == Team::none)
      entry["rounds_won"] = player.score.points;
    if (!entrant.failure.empty()) entry["unseated"] = entrant.failure;
    add_race_times(entry, state, Seat(report["players"].size()), world.terrain()->map());
    report["players"].push_back(std::move(entry));
  }
  for (int i = 0; i < weapon_count; ++i) {
    report["weapon_frags"][std::string(spec(Weapon(i)).name)] = outcome.stats.weapon_frags[i];
  }
  if (has_teams(world.rules().mode)) {
    report["team_scores"] = {{"red", state.team_scores[0]}, {"blue", state.team_scores[1]}};
  }
  if (has_rounds(world.rules().mode)) report["rounds"] = state.round.number;
  if (has_walkers(world.rules().mode)) {
    const OutbreakState& outbreak = state.outbreak;
    report["outbreak"] = {{"civilians", outbreak.civilians},
                          {"rescued", outbreak.rescued},
                          {"infected", outbreak.infected},
                          {"remaining", outbreak.remaining()},
                          {"dead", outbreak.dead},
                          {"quota", outbreak.quota},
                          {"won", outbreak.civilians > 0 && outbreak.rescued >= outbreak.quota},
                          {"seconds", rounded(to_seconds(state.tick()), 2)}};
  }
  return report;
}

void print_match_scoreboard(const CrawledMap& crawled, const World& world,
                            const MatchOutcome& outcome) {
  const WorldState& state = world.state();
  const Mode mode = world.rules().mode;
  fmt::print("{} on {}, {:g} s\n", mode_title(mode), crawled.name, to_seconds(state.tick()));
  if (is_race(mode)) return print_race_times(state, world.terrain()->map());
  if (has_teams(mode)) fmt::print("red {}, blue {}\n", state.team_scores[0], state.team_scores[1]);
  if (const OutbreakState& outbreak = state.outbreak; has_walkers(mode)) {
    fmt::print(
        "Of {} civilians, {} were saved (the quota is {}), {} turned, {} died and {} remain\n",
        outbreak.civilians, outbreak.rescued, outbreak.quota, outbreak.infected, outbreak.dead,
        outbreak.remaining());
  }
  if (has_rounds(mode)) fmt::print("{} rounds were begun\n", state.round.number);
  constexpr std::string_view row =
      "{:<16} {:<10} {:<4} {:>5} {:>5} {:>6} {:>6} {:>9} {:>5} {:>5} {:>7}{}\n";
  fmt::print("\n");
  fmt::print(row, "name", "character", has_teams(mode) ? "team" : "", "skill", "frags", "deaths",
             "hazard", "hits", "hooks", "flags", "stuck", "");
  std::vector<Seat> order = ranking(state);
  for (Seat seat = 0; seat < int(outcome.entrants.size()); ++seat) {
    if (!outcome.entrants[seat].failure.empty()) order.push_back(seat);
  }
  for (const Seat seat : order) {
    const Entrant& entrant = outcome.entrants[seat];
    const Score& score = entrant.player.score;
    fmt::print(row, entrant.player.identity.name, entrant.character,
               has_teams(mode) ? team_word(entrant.player.team) : "", entrant.skill, score.frags,
               score.deaths, score.hazard_deaths, fmt::format("{}/{}", score.hits, score.shots),
               score.hooks, score.captures,
               fmt::format("{:.1f} s", to_seconds(entrant.stuck_ticks)),
               entrant.failure.empty() ? "" : "  unseated");
  }
  fmt::print("\n{} ticks in {:.2f} s of processor time; state hash {}\n", state.tick(),
             outcome.stats.cpu_seconds, hash_text(state_hash(state)));
}

}  // namespace rb::tool
