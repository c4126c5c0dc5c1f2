#include "server/host/match_recorder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/core/error.h"
#include "game/world/game_mode.h"

namespace rb::server {

void prune_replays(const Path& folder, std::uintmax_t bytes) {
  std::error_code fault;
  std::vector<std::tuple<std::filesystem::file_time_type, Path, std::uintmax_t>> files;
  for (const auto& file : std::filesystem::directory_iterator(folder, fault)) {
    if (file.path().extension() != protocol::replay_extension || !file.is_regular_file(fault))
      continue;
    files.emplace_back(file.last_write_time(fault), file.path(), file.file_size(fault));
  }
  std::ranges::sort(files, std::greater());
  std::uintmax_t total = 0;
  for (const auto& [time, path, size] : files) {
    total += size;
    if (total > bytes) std::filesystem::remove(path, fault);
  }
}

void MatchRecorder::begin_match(const Match& match, std::uint64_t seed) {
  replay_.reset();
  unstarted_.reset();
  if (config_.record) unstarted_ = match.world();
  seed_ = seed;
}

void MatchRecorder::after_tick(const Match& match, const std::string& map_name) {
  const World& world = match.world();
  try {
    if (const std::optional<World> start = std::exchange(unstarted_, std::nullopt)) {
      // A folder of their own, so that pruning never removes a replay that a player recorded.
      const Path folder = config_.data() / "server-replays";
      prune_replays(folder, std::uintmax_t(config_.replay_megabytes) << 20);
      replay_ = std::make_unique<protocol::ReplayWriter>(
          protocol::new_replay_path(folder, map_name), *start, seed_);
      log_.info("recording to " + replay_->path().string());
    }
    if (replay_) replay_->record(world, match.applied_commands(), match.applied_inputs());
  } catch (const Error& error) {
    replay_.reset();
    log_.warn(fmt::format("recording stopped: {}", error.what()));
  }
  const WorldState& state = world.state();
  if (state.phase == Phase::results && state.phase_began == state.tick())
    append_result(world, map_name);
}

void MatchRecorder::add_chat(const protocol::ChatLine& line) {
  if (replay_) replay_->add_chat(line);
}

void MatchRecorder::append_result(const World& world, const std::string& map_name) const {
  const WorldState& state = world.state();
  std::string winner;
  if (const Player* best = state.player(state.winner)) winner = best->identity.name;
  if (state.winning_team != Team::none) winner = team_name(state.winning_team);
  log_.info(winner.empty() ? "the match is drawn" : "the match is won by " + winner);
  if (config_.results_file.empty()) return;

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
  std::ofstream file(config_.results_file, std::ios::app);
  if (!(file << result.dump() + "\n" << std::flush)) {
    log_.warn(fmt::format("{}: cannot write it: {}", config_.results_file.string(),
                          std::strerror(errno)));
  }
}

}  // namespace rb::server
