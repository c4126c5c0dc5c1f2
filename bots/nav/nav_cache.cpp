#include "bots/nav/nav_cache.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>
#include <system_error>

#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/move_learner.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/stored_files.h"
#include "engine/core/worker.h"
#include "game/map/codec.h"

namespace rb::nav {
namespace {

constexpr std::size_t largest_file_bytes = std::size_t{128} << 20;
constexpr std::size_t most_unjudged = 256;

/// Threads that were told to stop. Each is joined once it has ended, or when the program does.
class StoppingThreads {
 public:
  /// `owned` expires when the thread has nothing left to do.
  void add(std::jthread thread, std::weak_ptr<void> owned) {
    const std::lock_guard lock(mutex_);
    threads_.remove_if([](const auto& entry) { return entry.second.expired(); });
    threads_.emplace_back(std::move(thread), std::move(owned));
  }

 private:
  std::mutex mutex_;
  std::list<std::pair<std::jthread, std::weak_ptr<void>>> threads_;
};

StoppingThreads& stopping_threads() {
  static StoppingThreads threads;
  return threads;
}

}  // namespace

class NavCache::Job {
 public:
  Job(std::shared_ptr<const Terrain> terrain, NavCacheOptions options)
      : terrain_(std::move(terrain)), options_(std::move(options)) {}

  void run(const std::stop_token& stop);

 private:
  friend NavCache;

  void crawl_and_learn(const std::stop_token& stop);
  std::shared_ptr<const Graph> load_or_crawl(const std::stop_token& stop);
  std::vector<LearnedMove> load_learned_moves(const Path& file);
  void store(const Path& file, ByteSpan bytes);
  void warn(const std::string& message);
  void publish(std::shared_ptr<const Graph> graph, bool finished);
  void give_up(const std::string& reason);
  std::optional<LearnedMove> next_move(const std::stop_token& stop);

  const std::shared_ptr<const Terrain> terrain_;
  const NavCacheOptions options_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();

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
  bool ended_ = false;  ///< The thread takes no more moves.
};

NavCache::NavCache(std::shared_ptr<const Terrain> terrain, NavCacheOptions options)
    : job_(std::make_shared<Job>(std::move(terrain), std::move(options))) {
  stopping_threads();  // Made first, so that it is destroyed after any NavCache.
  thread_ = std::jthread([job = job_](const std::stop_token& stop) { job->run(stop); });
}

NavCache::~NavCache() {
  {
    const std::lock_guard lock(job_->warning_mutex_);
    job_->abandoned_ = true;
  }
  thread_.request_stop();
  stopping_threads().add(std::move(thread_), job_);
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

std::shared_ptr<const Graph> NavCache::Job::load_or_crawl(const std::stop_token& stop) {
  const int spare_cores = std::max(int(std::thread::hardware_concurrency()) - 1, 1);
  const CrawlOptions crawl_options{.threads = options_.yields ? spare_cores : 0,
                                   .stop = stop,
                                   .on_partial_graph = [this](std::shared_ptr<const Graph> graph) {
                                     publish(std::move(graph), false);
                                   }};
  if (options_.cache_folder.empty()) return crawl(*terrain_, crawl_options).graph;
  const Path file = options_.cache_folder / (hash_text(map_hash(terrain_->map())) + ".nav");
  try {
    mark_used(file);
    return std::make_shared<const Graph>(
        decode_graph(as_bytes(read_file(file, largest_file_bytes)), *terrain_));
  } catch (const Error&) {
    std::shared_ptr<const Graph> graph = crawl(*terrain_, crawl_options).graph;
    if (!graph) return {};
    publish(graph, false);  // This frees the last partial graph before more memory is needed.
    const Bytes bytes = encode_graph(*graph, terrain_->map());
    if (!stop.stop_requested()) store(file, bytes);
    prune_folder(options_.cache_folder, options_.cache_bytes, ".nav");
    return graph;
  }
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
  changed_.wait(lock, stop, [&] { return !unjudged_.empty(); });
  if (stop.stop_requested()) return {};
  busy_ = true;
  LearnedMove move = std::move(unjudged_.front());
  unjudged_.pop_front();
  return move;
}

void NavCache::Job::crawl_and_learn(const std::stop_token& stop) {
  const std::shared_ptr<const Graph> crawled = load_or_crawl(stop);
  if (stop.stop_requested()) return;
  if (options_.learned_folder.empty()) {
    publish(crawled, true);
    return;
  }
  MoveLearner learner(*terrain_, crawled);
  const Path file = options_.learned_folder / (hash_text(map_hash(terrain_->map())) + ".moves");
  for (const LearnedMove& move : load_learned_moves(file)) {
    if (stop.stop_requested()) return;
    learner.consider(move);
  }
  publish(learner.graph(), true);
  while (const std::optional<LearnedMove> move = next_move(stop)) {
    if (!learner.consider(*move)) continue;
    publish(learner.graph(), true);
    store(file, encode_learned_moves(learner.learned_moves()));
  }
}

void NavCache::Job::give_up(const std::string& reason) {
  // Only this thread writes `finished_`. A graph that is complete stays in use.
  if (finished_) {
    warn("bots stop learning this map: " + reason);
    return;
  }
  warn("the map could not be crawled: " + reason);
  publish(nullptr, true);
}

void NavCache::Job::run(const std::stop_token& stop) {
  if (options_.yields) lower_thread_priority();
  try {
    crawl_and_learn(stop);
  } catch (const std::bad_alloc&) {
    give_up("out of memory");
  } catch (const std::system_error& error) {
    give_up(error.what());
  }
  const std::lock_guard lock(mutex_);
  ended_ = true;
  changed_.notify_all();
}

}  // namespace rb::nav
