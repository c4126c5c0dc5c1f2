#include "bots/nav/nav_cache.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/move_learner.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/stored_files.h"
#include "engine/core/system.h"
#include "game/map/codec.h"

namespace rb::nav {
namespace {

constexpr std::size_t largest_file_bytes = std::size_t{128} << 20;
constexpr std::size_t most_unjudged = 256;

}  // namespace

class NavCache::Job {
 public:
  Job(std::shared_ptr<const Terrain> terrain, NavCacheOptions options)
      : terrain_(std::move(terrain)), options_(std::move(options)) {}

  JobState step(const std::stop_token& stop);

 private:
  friend NavCache;

  /// Each does one step of the job, and may name another as `next_step_`.
  using Step = JobState (Job::*)(const std::stop_token&);
  JobState load(const std::stop_token& stop);
  JobState crawl_some(const std::stop_token& stop);
  JobState relearn_move(const std::stop_token& stop);
  JobState judge_move(const std::stop_token& stop);

  JobState begin_learning(std::shared_ptr<const Graph> crawled);
  Path file_in(const Path& folder, const char* extension) const;
  std::vector<LearnedMove> load_learned_moves(const Path& file);
  void store(const Path& file, ByteSpan bytes);
  void warn(const std::string& message);
  void publish(std::shared_ptr<const Graph> graph, bool finished);
  void give_up(const std::string& reason);
  std::optional<LearnedMove> next_move(const std::stop_token& stop);

  const std::shared_ptr<const Terrain> terrain_;
  const NavCacheOptions options_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Step next_step_ = &Job::load;
  std::optional<Crawler> crawler_;
  std::optional<MoveLearner> learner_;
  std::vector<LearnedMove> stored_moves_;
  std::size_t relearned_ = 0;

  /// Held while warning. It is not the lock that a tick takes, since a log can be slow.
  std::mutex warning_mutex_;
  bool abandoned_ = false;  ///< The NavCache is gone.

  std::mutex mutex_;  ///< Guards all that follows.
  std::condition_variable_any changed_;
  std::shared_ptr<const Graph> graph_;
  std::array<MoveRecorder, max_seats> recorders_;
  std::deque<LearnedMove> unjudged_;
  double seconds_ = 0;
  bool busy_ = true;
  bool finished_ = false;
  bool ended_ = false;  ///< The job takes no more moves.
};

NavCache::NavCache(std::shared_ptr<const Terrain> terrain, NavCacheOptions options)
    : job_(std::make_shared<Job>(std::move(terrain), std::move(options))),
      background_([job = job_](const std::stop_token& stop) { return job->step(stop); }) {}

NavCache::~NavCache() {
  const std::lock_guard lock(job_->warning_mutex_);
  job_->abandoned_ = true;
}

std::shared_ptr<const Graph> NavCache::graph() const {
  const std::lock_guard lock(job_->mutex_);
  return job_->graph_;
}

bool NavCache::finished() const {
  const std::lock_guard lock(job_->mutex_);
  return job_->finished_;
}

bool NavCache::failed() const {
  const std::lock_guard lock(job_->mutex_);
  return job_->finished_ && !job_->graph_;
}

void NavCache::wait() const {
  step_background_jobs(std::chrono::duration<double>(std::chrono::hours(1)).count());
  std::unique_lock lock(job_->mutex_);
  job_->changed_.wait(lock,
                      [&] { return job_->ended_ || (!job_->busy_ && job_->unjudged_.empty()); });
}

double NavCache::seconds() const {
  const std::lock_guard lock(job_->mutex_);
  return job_->seconds_;
}

void NavCache::watch(Seat seat, const Body& before, Input input, Tick tick,
                     const Loadout& loadout) {
  if (job_->options_.learned_folder.empty()) return;
  const std::lock_guard lock(job_->mutex_);
  if (!job_->graph_) return;
  std::optional<LearnedMove> move =
      job_->recorders_[seat].watch(before, loadout, input, tick, job_->graph_->floors());
  if (!move || job_->unjudged_.size() >= most_unjudged) return;
  job_->unjudged_.push_back(std::move(*move));
  job_->changed_.notify_all();
}

void NavCache::Job::warn(const std::string& message) {
  const std::lock_guard lock(warning_mutex_);
  if (!abandoned_) options_.warn(message);
}

void NavCache::Job::store(const Path& file, ByteSpan bytes) {
  try {
    write_file(file, as_text(bytes));
  } catch (const Error& error) {
    warn(error.what());
  }
}

Path NavCache::Job::file_in(const Path& folder, const char* extension) const {
  return folder / (hash_text(map_hash(terrain_->map())) + extension);
}

JobState NavCache::Job::load(const std::stop_token& stop) {
  if (options_.yields) lower_thread_priority();
  std::shared_ptr<const Graph> cached;
  if (!options_.cache_folder.empty()) {
    try {
      const Path file = file_in(options_.cache_folder, ".nav");
      mark_used(file);
      cached = std::make_shared<const Graph>(
          decode_graph(as_bytes(read_file(file, largest_file_bytes)), *terrain_));
    } catch (const Error&) {
      cached = nullptr;  // It is crawled again.
    }
  }
  if (cached) return begin_learning(std::move(cached));
  const int spare_cores = std::max(int(std::thread::hardware_concurrency()) - 1, 1);
  crawler_.emplace(*terrain_, CrawlOptions{.threads = options_.yields ? spare_cores : 0,
                                           .stop = stop,
                                           .on_partial_graph = [this](auto graph) {
                                             publish(std::move(graph), false);
                                           }});
  next_step_ = &Job::crawl_some;
  return JobState::working;
}

JobState NavCache::Job::crawl_some(const std::stop_token& stop) {
  if (has_threads()) {
    crawler_->run();
  } else if (crawler_->step()) {
    return JobState::working;
  }
  std::shared_ptr<const Graph> graph = crawler_->result().graph;
  crawler_.reset();
  if (!graph) return JobState::done;
  if (!options_.cache_folder.empty()) {
    publish(graph, false);  // This frees the last partial graph before more memory is needed.
    const Bytes bytes = encode_graph(*graph, terrain_->map());
    if (!stop.stop_requested()) store(file_in(options_.cache_folder, ".nav"), bytes);
    prune_folder(options_.cache_folder, options_.cache_bytes, ".nav");
  }
  return stop.stop_requested() ? JobState::done : begin_learning(std::move(graph));
}

std::vector<LearnedMove> NavCache::Job::load_learned_moves(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return decode_learned_moves(as_bytes(read_file(file, largest_file_bytes)));
  } catch (const Error& error) {
    warn(file.string() + ": " + error.what() + "; " + keep_aside(file));
    return {};
  }
}

void NavCache::Job::publish(std::shared_ptr<const Graph> graph, bool finished) {
  const std::lock_guard lock(mutex_);
  graph_.swap(graph);  // The old graph is freed after the lock is released.
  if (!finished || finished_) return;
  finished_ = true;
  seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

std::optional<LearnedMove> NavCache::Job::next_move(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  busy_ = false;
  changed_.notify_all();
  if (has_threads()) changed_.wait(lock, stop, [&] { return !unjudged_.empty(); });
  if (stop.stop_requested() || unjudged_.empty()) return {};
  busy_ = true;
  LearnedMove move = std::move(unjudged_.front());
  unjudged_.pop_front();
  return move;
}

JobState NavCache::Job::begin_learning(std::shared_ptr<const Graph> crawled) {
  if (options_.learned_folder.empty()) {
    publish(std::move(crawled), true);
    return JobState::done;
  }
  learner_.emplace(*terrain_, std::move(crawled));
  stored_moves_ = load_learned_moves(file_in(options_.learned_folder, ".moves"));
  next_step_ = &Job::relearn_move;
  return JobState::working;
}

JobState NavCache::Job::relearn_move(const std::stop_token& /*stop*/) {
  if (relearned_ < stored_moves_.size()) {
    learner_->consider(stored_moves_[relearned_++]);
  } else {
    stored_moves_.clear();
    publish(learner_->graph(), true);
    next_step_ = &Job::judge_move;
  }
  return JobState::working;
}

JobState NavCache::Job::judge_move(const std::stop_token& stop) {
  const std::optional<LearnedMove> move = next_move(stop);
  if (!move) return JobState::waiting;
  if (learner_->consider(*move)) {
    publish(learner_->graph(), true);
    store(file_in(options_.learned_folder, ".moves"),
          encode_learned_moves(learner_->learned_moves()));
  }
  return JobState::working;
}

void NavCache::Job::give_up(const std::string& reason) {
  crawler_.reset();
  // Only the job writes `finished_`. A graph that is complete stays in use.
  if (finished_) {
    warn("bots stop learning this map: " + reason);
    return;
  }
  warn("the map could not be crawled: " + reason);
  publish(nullptr, true);
}

JobState NavCache::Job::step(const std::stop_token& stop) {
  try {
    if (const JobState state = (this->*next_step_)(stop); state != JobState::done) return state;
  } catch (const std::bad_alloc&) {
    give_up("out of memory");
  } catch (const std::system_error& error) {
    give_up(error.what());
  }
  const std::lock_guard lock(mutex_);
  ended_ = true;
  changed_.notify_all();
  return JobState::done;
}

}  // namespace rb::nav
