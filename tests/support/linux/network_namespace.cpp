#include "tests/support/network_namespace.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/support/process.h"

namespace rb::test {
namespace {

constexpr const char* namespace_variable = "ROPEBURN_TEST_NAMESPACE";

}  // namespace

bool in_namespace() { return std::getenv(namespace_variable) != nullptr; }

void rerun_in_namespace(const std::string& setup) {
  const std::string flags = geteuid() == 0 ? "-n" : "-rn";
  if (run_child("unshare", {{flags, "true"}}).status != 0)
    GTEST_SKIP() << "this machine allows no network namespace";
  const testing::TestInfo& current = *testing::UnitTest::GetInstance()->current_test_info();
  const std::string script =
      fmt::format("PATH=$PATH:/usr/sbin:/sbin; {} && exec \"$0\" --gtest_filter={}.{}", setup,
                  current.test_suite_name(), current.name());
  const Outcome outcome = run_child(
      "unshare", {{flags, "sh", "-c", script, std::filesystem::read_symlink("/proc/self/exe")},
                  {{namespace_variable, "1"}}});
  EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
}

}  // namespace rb::test
