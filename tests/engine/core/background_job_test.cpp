#include "engine/core/background_job.h"

#include <gmock/gmock.h>

#include <future>
#include <optional>

#include "tests/support/without_threads.h"

namespace rb {
namespace {

TEST(BackgroundJob, IsDroppedWithoutWaitingForTheStepThatIsUnderWay) {
  struct Signals {
    std::promise<void> began;
    std::promise<void> dropped;
    std::promise<bool> told_to_stop;
  };
  const auto signals = std::make_shared<Signals>();
  std::optional<BackgroundJob> job([signals](const std::stop_token& stop) {
    signals->began.set_value();
    signals->dropped.get_future().wait();
    signals->told_to_stop.set_value(stop.stop_requested());
    return JobState::working;
  });
  signals->began.get_future().wait();
  job.reset();
  signals->dropped.set_value();
  EXPECT_TRUE(signals->told_to_stop.get_future().get());
}

TEST(BackgroundJob, WithoutThreadsTakesTurnsUntilAllAreDoneOrWaiting) {
  const test::WithoutThreads as_in_a_browser;
  std::string steps;
  const auto counting = [&](char name, int count, JobState then) {
    return [&steps, name, count, then](const std::stop_token&) mutable {
      if (count-- <= 0) return then;
      steps += name;
      return JobState::working;
    };
  };
  const BackgroundJob first(counting('a', 3, JobState::waiting));
  const BackgroundJob second(counting('b', 2, JobState::done));
  std::optional<BackgroundJob> dropped(counting('c', 9, JobState::done));
  dropped.reset();
  step_background_jobs(0);
  EXPECT_EQ(steps, "a");
  step_background_jobs(1000);
  EXPECT_EQ(steps, "ababa");
}

}  // namespace
}  // namespace rb
