// Runs slow jobs in order on a thread of its own, and hands their results back to its owner.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace rb {

class Worker {
 public:
  /// Runs on the owner's thread, and may be empty.
  using Completion = std::function<void()>;
  /// Runs on the worker's thread, so it must own what it uses. It must not throw.
  using Job = std::function<Completion()>;

  /// Without a thread, `post` runs each job and its completion before it returns.
  explicit Worker(bool threaded);
  /// Waits for the job that is under way, and drops the others.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void post(Job job);
  /// Lets go of something that may take long to free.
  void release(std::shared_ptr<const void> object);
  /// Runs the completions of the jobs that are done. It never waits.
  void poll();
  /// Waits for every job and runs its completion.
  void drain();
  /// Whether a job or its completion has yet to run.
  bool busy() const { return unfinished_ > 0; }

 private:
  void run(const std::stop_token& stop);

  int unfinished_ = 0;
  std::mutex mutex_;  ///< Guards the two queues.
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;
  std::deque<Completion> completions_;
  std::jthread thread_;
};

}  // namespace rb
