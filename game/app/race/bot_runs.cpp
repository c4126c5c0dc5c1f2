#include "game/app/race/bot_runs.h"

#include <chrono>
#include <exception>
#include <optional>

#include "game/map/codec.h"
#include "game/progress/best_runs.h"

namespace rb::app {
namespace {

constexpr std::size_t most_kept_runs = 32;

/// A cached run that no longer verifies is simply found again, so its reports are dropped.
std::shared_ptr<const VerifiedRun> cached_or_found(const FindBotRun& find, const Path& folder,
                                                   const Map& map, const std::stop_token& stop) {
  try {
    const auto course = std::make_shared<const Terrain>(map);
    progress::BestRuns cache(folder);
    std::optional<VerifiedRun> run = cache.load(course);
    if (!run) {
      if (auto inputs = find(course, stop))
        run = cache.offer(course, {map_hash(map), std::move(*inputs)});
    }
    return run ? std::make_shared<const VerifiedRun>(std::move(*run)) : nullptr;
  } catch (const std::exception&) {
    return nullptr;  // The course can still be raced, without medals.
  }
}

}  // namespace

BotRuns::Answer BotRuns::ask(const Map& course, std::uint64_t hash) {
  if (search_.valid() && search_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    std::shared_ptr<const VerifiedRun> run = search_.get();
    if (found_.size() >= most_kept_runs) found_.clear();
    if (run || !stop_.stop_requested()) found_[searched_] = std::move(run);
  }
  if (const auto known = found_.find(hash); known != found_.end()) return {.run = known->second};
  if (!search_.valid()) {
    searched_ = hash;
    stop_ = {};
    search_ =
        std::async(std::launch::async, cached_or_found, find_, cache_, course, stop_.get_token());
  } else if (searched_ != hash) {
    stop_.request_stop();
  }
  return {.searching = true};
}

}  // namespace rb::app
