// What a server keeps of its matches: replays, and a JSON line for each result.
#pragma once

#include "game/protocol/replay_writer.h"
#include "server/host/config.h"
#include "server/host/log.h"
#include "server/match/match.h"

namespace rb::server {

/// A file that cannot be written is logged, and the match goes on.
class MatchRecorder {
 public:
  MatchRecorder(const Config& config, const Log& log) : config_(config), log_(log) {}

  /// Ends the last match's replay. Call it before anybody is seated.
  void begin_match(const Match& match, std::uint64_t seed);
  void after_tick(const Match& match, const std::string& map_name);
  void add_chat(const protocol::ChatLine& line);

 private:
  void append_result(const World& world, const std::string& map_name) const;

  const Config& config_;
  const Log& log_;
  std::optional<World> unstarted_;  ///< Held until the first tick, so an empty match has no file.
  std::uint64_t seed_ = 0;
  std::unique_ptr<protocol::ReplayWriter> replay_;
};

/// Removes the oldest replays until the rest take at most `bytes`.
void prune_replays(const Path& folder, std::uintmax_t bytes);

}  // namespace rb::server
