#include "game/app/race/bot_runs.h"

#include <atomic>
#include <exception>
#include <optional>

#include "game/map/codec.h"
#include "game/progress/best_runs.h"

namespace rb::app {
namespace {

constexpr std::size_t most_kept_runs = 32;

}  // namespace

class BotRuns::Search {
 public:
  Search(FindBotRun find, Path cache, Map map)
      : find_(std::move(find)), cache_(std::move(cache)), map_(std::move(map)) {}

  JobState step() {
    try {
      if (searching()) return JobState::working;
    } catch (const std::exception&) {
      run_.reset();  // The course can still be raced, without medals.
    }
    over_ = true;
    return JobState::done;
  }

  bool over() const { return over_; }
  std::shared_ptr<const VerifiedRun> run() const {
    return run_ ? std::make_shared<const VerifiedRun>(*run_) : nullptr;
  }

 private:
  /// A cached run that no longer verifies is simply found again, so its reports are dropped.
  bool searching() {
    if (!course_) {
      course_ = std::make_shared<const Terrain>(map_);
      run_ = cache_.load(course_);
      if (!run_) search_ = find_(course_);
      return !run_;
    }
    std::optional<std::vector<Input>> inputs = search_();
    if (!inputs) return true;
    if (!inputs->empty()) run_ = cache_.offer(course_, {map_hash(map_), std::move(*inputs)});
    return false;
  }

  FindBotRun find_;
  progress::BestRuns cache_;
  Map map_;
  std::shared_ptr<const Terrain> course_;
  BotRunSearch search_;
  std::optional<VerifiedRun> run_;
  std::atomic<bool> over_ = false;
};

BotRuns::Answer BotRuns::ask(const Map& course, std::uint64_t hash) {
  if (search_ && search_->over()) {
    if (found_.size() >= most_kept_runs) found_.clear();
    found_[searched_] = std::exchange(search_, nullptr)->run();
  }
  if (const auto known = found_.find(hash); known != found_.end()) return {.run = known->second};
  if (!search_ || searched_ != hash) {
    searched_ = hash;
    search_ = std::make_shared<Search>(find_, cache_, course);
    job_.emplace([search = search_](const std::stop_token&) { return search->step(); });
  }
  return {.searching = true};
}

}  // namespace rb::app
