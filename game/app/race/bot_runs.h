// The bot's run on each course, found on another thread and cached.
#pragma once

#include <cstdint>
#include <future>
#include <map>
#include <memory>
#include <stop_token>
#include <utility>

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
  BotRuns(const BotRuns&) = delete;
  BotRuns& operator=(const BotRuns&) = delete;
  ~BotRuns() { stop_.request_stop(); }

  /// Never waits, so ask again every frame. Asking for another course stops the search for this
  /// one. `hash` is the course's `map_hash`.
  Answer ask(const Map& course, std::uint64_t hash);

 private:
  FindBotRun find_;
  Path cache_;
  std::map<std::uint64_t, std::shared_ptr<const VerifiedRun>> found_;
  std::uint64_t searched_ = 0;
  std::stop_source stop_;
  std::future<std::shared_ptr<const VerifiedRun>> search_;
};

}  // namespace rb::app
