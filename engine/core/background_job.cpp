#include "engine/core/background_job.h"

#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <mutex>
#include <utility>

#include "engine/core/system.h"

namespace rb {
namespace {

std::atomic<bool> threads_allowed = true;

struct SteppedJob {
  BackgroundJob::Step step;
  std::stop_token stop;
};

std::list<SteppedJob>& stepped_jobs() {
  static std::list<SteppedJob> jobs;
  return jobs;
}

/// Each thread is joined once it has ended, or when the program does.
class JobThreads {
 public:
  JobThreads() = default;
  JobThreads(const JobThreads&) = delete;
  JobThreads& operator=(const JobThreads&) = delete;
  ~JobThreads() {
    for (auto& [stop, ended] : threads_) stop.request_stop();
  }

  void start(BackgroundJob::Step step, const std::stop_source& stop) {
    auto run = [kept = std::move(step), token = stop.get_token()]() mutable {
      const BackgroundJob::Step freed_here = std::move(kept);
      while (!token.stop_requested() && freed_here(token) != JobState::done) {
      }
    };
    const std::lock_guard lock(mutex_);
    threads_.remove_if([](const auto& entry) {
      return entry.second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads_.emplace_back(stop, std::async(std::launch::async, std::move(run)));
  }

 private:
  std::mutex mutex_;
  std::list<std::pair<std::stop_source, std::future<void>>> threads_;
};

}  // namespace

bool has_threads() { return threads_allowed && !in_browser(); }
void set_has_threads(bool threads) { threads_allowed = threads; }

BackgroundJob::BackgroundJob(Step step) {
  static JobThreads threads;
  if (has_threads()) {
    threads.start(std::move(step), stop_);
  } else {
    stepped_jobs().push_back({std::move(step), stop_.get_token()});
  }
}

void step_background_jobs(double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto ends_at = Clock::now() + std::chrono::duration<double>(seconds);
  std::list<SteppedJob>& jobs = stepped_jobs();
  for (std::size_t waiting = 0; waiting < jobs.size();) {
    SteppedJob& job = jobs.front();
    const JobState state = job.stop.stop_requested() ? JobState::done : job.step(job.stop);
    if (state == JobState::done) {
      jobs.pop_front();
    } else {
      jobs.splice(jobs.end(), jobs, jobs.begin());
    }
    waiting = state == JobState::waiting ? waiting + 1 : 0;
    if (Clock::now() >= ends_at) return;
  }
}

}  // namespace rb
