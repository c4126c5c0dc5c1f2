// Long work in short steps. A thread takes them where there are threads, and the frame loop where
// there are none.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace rb {

/// False in a browser.
bool has_threads();
/// Lets a test run as a browser does.
void set_has_threads(bool threads);

enum class JobState : std::uint8_t {
  working,
  waiting,  ///< There is nothing to do yet. On a thread, a step should block instead.
  done,
};

class BackgroundJob {
 public:
  /// It must own what it uses, since it may outlive the job. It must not throw.
  using Step = std::function<JobState(const std::stop_token&)>;

  explicit BackgroundJob(Step step);
  /// Asks the step that is under way to stop, and does not wait for it. The program's exit does.
  ~BackgroundJob() { stop_.request_stop(); }
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;

 private:
  std::stop_source stop_;
};

/// Steps the jobs that have no thread in turn, for about `seconds` or until none is working.
void step_background_jobs(double seconds);

}  // namespace rb
