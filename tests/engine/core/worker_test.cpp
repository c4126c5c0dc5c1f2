#include "engine/core/worker.h"

#include <gtest/gtest.h>

#include <future>

namespace rb {
namespace {

TEST(Worker, NeverMakesItsOwnerWaitAndCompletesJobsInOrder) {
  std::promise<void> may_go_on;
  std::string order;
  Worker worker(true);
  worker.post([&] {
    may_go_on.get_future().wait();
    return [&] { order += "a"; };
  });
  worker.post([&] { return [&] { order += "b"; }; });
  worker.poll();
  EXPECT_TRUE(worker.busy());
  EXPECT_EQ(order, "");
  may_go_on.set_value();
  worker.drain();
  EXPECT_EQ(order, "ab");
}

TEST(Worker, WithNoThreadDoesEachJobAtOnce) {
  bool done = false;
  Worker(false).post([&] { return [&] { done = true; }; });
  EXPECT_TRUE(done);
}

TEST(Worker, FreesWhatItIsGivenOnItsOwnThread) {
  std::thread::id freed_by = std::this_thread::get_id();
  Worker worker(true);
  worker.release({&freed_by, [](std::thread::id* id) { *id = std::this_thread::get_id(); }});
  worker.drain();
  EXPECT_NE(freed_by, std::this_thread::get_id());
}

}  // namespace
}  // namespace rb
