// What a server keeps of its matches: a replay of each, and its result.
#pragma once

#include "game/protocol/replay_writer.h"
#include "server/host/results_file.h"
#include "server/match/match.h"

namespace rb::server {

/// A file that cannot be written is logged, and the match goes on.
class MatchRecorder {
 public:
  /// All three must outlive it.
  MatchRecorder(const Config& config, const Log& log, Worker& disk)
      : config_(config), log_(log), disk_(disk), results_(config, log, disk) {}

  /// Ends the last match's replay. Call it before anybody is seated.
  void begin_match(const Match& match, std::uint64_t seed);
  void end_match();
  void after_tick(const Match& match, const std::string& map_name);
  void add_chat(const protocol::ChatLine& line);
  /// A sentence for each kind of file that could not be written when it was last tried.
  std::vector<std::string> problems() const;

 private:
  using Write = std::function<void(protocol::ReplayWriter&)>;
  struct Replay {
    std::shared_ptr<protocol::ReplayWriter> writer;  ///< Null until the disk has made the file.
    std::vector<Write> backlog;                      ///< What has happened meanwhile.
    bool stopped = false;
  };

  void open_replay(const std::string& map_name);
  void write(Replay& replay, const Write& entry);
  void stop(Replay& replay, const std::string& cause);

  const Config& config_;
  const Log& log_;
  Worker& disk_;
  ResultsFile results_;
  /// Held until the first tick, so that a match that nobody plays has no file.
  std::shared_ptr<const World> unstarted_;
  std::uint64_t seed_ = 0;
  std::shared_ptr<Replay> replay_;
  std::string problem_;
};

}  // namespace rb::server
