#include "engine/core/worker.h"

#include <utility>

namespace rb {

Worker::Worker(bool threaded) {
  if (threaded) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

Worker::~Worker() = default;

void Worker::post(Job job) {
  if (!thread_.joinable()) {
    if (const Completion completion = job()) completion();
    return;
  }
  ++unfinished_;
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void Worker::release(std::shared_ptr<const void> object) {
  if (object) post([kept = std::move(object)] { return Completion(); });
}

void Worker::poll() {
  while (busy()) {
    std::unique_lock lock(mutex_);
    if (completions_.empty()) return;
    const Completion completion = std::move(completions_.front());
    completions_.pop_front();
    lock.unlock();
    --unfinished_;
    if (completion) completion();
  }
}

void Worker::drain() {
  while (busy()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !completions_.empty(); });
    lock.unlock();
    poll();
  }
}

void Worker::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    Completion completion = job();
    job = nullptr;  // What it owns is freed here, outside the lock.
    lock.lock();
    completions_.push_back(std::move(completion));
    changed_.notify_all();
  }
}

}  // namespace rb
