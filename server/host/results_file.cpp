#include "server/host/results_file.h"

#include <fmt/format.h>

#include <ctime>
#include <exception>
#include <nlohmann/json.hpp>

#include "engine/core/stored_files.h"
#include "game/world/game_mode.h"

namespace rb::server {
namespace {

constexpr std::size_t most_unsaved_bytes = std::size_t{1} << 20;

std::string result_line(const World& world, const std::string& map_name,
                        const std::string& winner) {
  const WorldState& state = world.state();
  using Json = nlohmann::ordered_json;
  Json result{{"format", 1},
              {"time", std::time(nullptr)},
              {"map", map_name},
              {"mode", mode_name(world.rules().mode)},
              {"winner", winner.empty() ? Json() : Json(winner)},
              {"players", Json::array()}};
  if (has_teams(world.rules().mode)) {
    result["team_scores"] = {{"red", state.team_scores[0]}, {"blue", state.team_scores[1]}};
  }
  for (const Seat seat : ranking(state)) {
    const Player& player = state.players[seat];
    result["players"].push_back(
        {{"name", player.identity.name},
         {"bot", player.identity.bot},
         {"team", player.team == Team::none ? Json() : Json(team_name(player.team))},
         {"points", player.score.points},
         {"frags", player.score.frags},
         {"deaths", player.score.deaths},
         {"captures", player.score.captures}});
  }
  return result.dump() + "\n";
}

}  // namespace

void ResultsFile::add(const World& world, const std::string& map_name) {
  const WorldState& state = world.state();
  std::string winner;
  if (const Player* best = state.player(state.winner)) winner = best->identity.name;
  if (state.winning_team != Team::none) winner = team_name(state.winning_team);
  log_.event("result", winner.empty() ? "the match is drawn" : "the match is won by " + winner,
             {{"map", map_name}, {"winner", winner}});
  if (config_.results_file.empty()) return;
  disk_.post([this, unsaved = unsaved_, line = result_line(world, map_name, winner),
              file = config_.results_file, data = config_.data()] {
    if (unsaved->size() < most_unsaved_bytes) *unsaved += line;
    std::string problem;
    try {
      std::error_code ignored;
      std::filesystem::create_directories(data, ignored);  // The file may be inside it.
      append_lines(file, *unsaved);
      unsaved->clear();
    } catch (const std::exception& error) {
      problem = fmt::format("results are not saved until a later match's can be: {}", error.what());
    }
    return [this, problem] {
      problem_ = problem;
      if (!problem.empty()) log_.warn(problem);
    };
  });
}

}  // namespace rb::server
