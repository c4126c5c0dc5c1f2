#include "bots/nav/nav_cache.h"

#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/move_learner.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "game/map/codec.h"

namespace rb::nav {
namespace {

constexpr std::size_t largest_file_bytes = std::size_t{128} << 20;
constexpr std::size_t most_unjudged = 256;

}  // namespace

NavCache::NavCache(std::shared_ptr<const Terrain> terrain, NavCacheOptions options)
    : terrain_(std::move(terrain)),
      options_(std::move(options)),
      worker_([this](const std::stop_token& stop) { work(stop); }) {}

std::shared_ptr<const Graph> NavCache::graph() const {
  const std::lock_guard lock(mutex_);
  return graph_;
}

void NavCache::wait() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !busy_ && unjudged_.empty(); });
}

double NavCache::seconds() const {
  const std::lock_guard lock(mutex_);
  return seconds_;
}

void NavCache::watch(Seat seat, const Body& before, Input input, Tick tick) {
  if (options_.learned_folder.empty()) return;
  const std::lock_guard lock(mutex_);
  if (!graph_) return;
  std::optional<LearnedMove> learned_move =
      recorders_[seat].watch(before, input, tick, graph_->floors());
  if (!learned_move || unjudged_.size() >= most_unjudged) return;
  unjudged_.push_back(std::move(*learned_move));
  changed_.notify_all();
}

void NavCache::store(const Path& file, ByteSpan bytes) const {
  try {
    write_file(file, as_text(bytes));
  } catch (const Error& error) {
    options_.warn(error.what());
  }
}

std::shared_ptr<const Graph> NavCache::load_or_crawl(const std::stop_token& stop) const {
  if (options_.cache_folder.empty()) return crawl(*terrain_, {.stop = stop}).graph;
  const Path file = options_.cache_folder / (hash_text(map_hash(terrain_->map())) + ".nav");
  try {
    return std::make_shared<const Graph>(
        decode_graph(as_bytes(read_file(file, largest_file_bytes)), *terrain_));
  } catch (const Error&) {
    std::shared_ptr<const Graph> graph = crawl(*terrain_, {.stop = stop}).graph;
    if (graph) store(file, encode_graph(*graph, terrain_->map()));
    return graph;
  }
}

std::vector<LearnedMove> NavCache::load_learned_moves(const Path& file) const {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return decode_learned_moves(as_bytes(read_file(file, largest_file_bytes)));
  } catch (const Error& error) {
    options_.warn(file.string() + ": " + error.what() + "; " + keep_aside(file));
    return {};
  }
}

void NavCache::publish(std::shared_ptr<const Graph> graph) {
  const std::lock_guard lock(mutex_);
  graph_ = std::move(graph);
}

std::optional<LearnedMove> NavCache::next_move(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  busy_ = false;
  changed_.notify_all();
  if (!changed_.wait(lock, stop, [&] { return !unjudged_.empty(); })) return {};
  busy_ = true;
  LearnedMove learned_move = std::move(unjudged_.front());
  unjudged_.pop_front();
  return learned_move;
}

void NavCache::work(const std::stop_token& stop) {
  const auto began = std::chrono::steady_clock::now();
  const std::shared_ptr<const Graph> crawled = load_or_crawl(stop);
  {
    const std::lock_guard lock(mutex_);
    seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  }
  if (!crawled || options_.learned_folder.empty()) {
    publish(crawled);
    next_move(stop);
    return;
  }
  MoveLearner learner(*terrain_, crawled);
  const Path file = options_.learned_folder / (hash_text(map_hash(terrain_->map())) + ".moves");
  for (const LearnedMove& learned_move : load_learned_moves(file)) learner.consider(learned_move);
  publish(learner.graph());
  while (const std::optional<LearnedMove> learned_move = next_move(stop)) {
    if (!learner.consider(*learned_move)) continue;
    publish(learner.graph());
    store(file, encode_learned_moves(learner.learned_moves()));
  }
}

}  // namespace rb::nav
