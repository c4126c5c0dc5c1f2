// Logs who won each match, and adds a JSON line for it to the results file.
#pragma once

#include "engine/core/worker.h"
#include "game/world/world.h"
#include "server/host/config.h"
#include "server/host/log.h"

namespace rb::server {

/// A line that cannot be written is kept, and goes in before the next one.
class ResultsFile {
 public:
  /// All three must outlive it.
  ResultsFile(const Config& config, const Log& log, Worker& disk)
      : config_(config), log_(log), disk_(disk) {}

  void add(const World& world, const std::string& map_name);
  /// Why the last line was not written; empty if it was.
  const std::string& problem() const { return problem_; }

 private:
  const Config& config_;
  const Log& log_;
  Worker& disk_;
  /// Only the disk's jobs touch it.
  std::shared_ptr<std::string> unsaved_ = std::make_shared<std::string>();
  std::string problem_;
};

}  // namespace rb::server
