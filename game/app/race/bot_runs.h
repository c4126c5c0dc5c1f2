// The bot's run on each course, found in the background and cached.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <utility>

#include "engine/core/background_job.h"
#include "engine/core/files.h"
#include "game/app/services.h"
#include "game/world/race_run.h"

namespace rb::app {

class BotRuns {
 public:
  struct Answer {
    bool searching = false;
    std::shared_ptr<const VerifiedRun> run;  ///< Null while searching, and when there is no way.
  };

  /// Runs are kept in `cache` for later launches.
  BotRuns(FindBotRun find, Path cache) : find_(std::move(find)), cache_(std::move(cache)) {}

  /// Never waits, so ask again every frame. Asking for another course stops the search for this
  /// one. `hash` is the course's `map_hash`.
  Answer ask(const Map& course, std::uint64_t hash);

 private:
  class Search;

  FindBotRun find_;
  Path cache_;
  std::map<std::uint64_t, std::shared_ptr<const VerifiedRun>> found_;
  std::uint64_t searched_ = 0;
  std::shared_ptr<Search> search_;
  std::optional<BackgroundJob> job_;
};

}  // namespace rb::app
