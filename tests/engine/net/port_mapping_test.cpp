#include "engine/net/port_mapping.h"

#include <gmock/gmock.h>

#include "tests/support/network_namespace.h"
#include "tests/support/process.h"

namespace rb::net {
namespace {

using RouterState = PortMapping::Status::State;

const std::string lan_with_route = test::own_lan + " && ip route add default dev near";

class StandInRouter {
 public:
  explicit StandInRouter(const std::string& outside, const std::string& refused = "")
      : process_("python3",
                 {.arguments = {(test::source_folder() / "tests/engine/net/router.py").string(),
                                "192.0.2.1", outside, refused}}) {
    EXPECT_EQ(next_line(), "ready");
  }
  std::string next_line() {
    return process_.read_line(ChildProcess::Stream::output, test::patience_seconds).value_or("");
  }

 private:
  ChildProcess process_;
};

PortMapping::Status answer_of(const PortMapping& mapping) {
  test::eventually([&] { return mapping.status().state != RouterState::asking; });
  return mapping.status();
}

TEST(PortMapping, OpensBothPortsAndClosesThemAfterwards) {
  if (!test::in_namespace()) return test::rerun_in_namespace(lan_with_route);
  StandInRouter router("203.0.113.9");
  {
    const PortMapping mapping(27860);
    const PortMapping::Status status = answer_of(mapping);
    ASSERT_EQ(status.state, RouterState::open) << status.problem;
    EXPECT_EQ(host_text(status.internet_host), "203.0.113.9");
    EXPECT_EQ(router.next_line(), "opened UDP 27860 to 192.0.2.1");
    EXPECT_EQ(router.next_line(), "opened TCP 27860 to 192.0.2.1");
  }
  EXPECT_THAT((std::array{router.next_line(), router.next_line()}),
              testing::UnorderedElementsAre("closed UDP 27860", "closed TCP 27860"));
}

TEST(PortMapping, ThatIsHalfRefusedLeavesNothingOpen) {
  if (!test::in_namespace()) return test::rerun_in_namespace(lan_with_route);
  StandInRouter router("203.0.113.9", "TCP");
  const PortMapping mapping(27860);
  EXPECT_THAT(answer_of(mapping).problem, testing::HasSubstr("to another machine"));
  EXPECT_EQ(router.next_line(), "opened UDP 27860 to 192.0.2.1");
  EXPECT_EQ(router.next_line(), "closed UDP 27860");
}

TEST(PortMapping, SaysWhenThereIsNoRouterOrItIsBehindAnother) {
  if (!test::in_namespace()) return test::rerun_in_namespace("ip link set lo up");
  EXPECT_THAT(answer_of(PortMapping(27860)).problem, testing::HasSubstr("No router answered"));
  ASSERT_EQ(test::run_child("sh", {{"-c", lan_with_route}}).status, 0);
  const StandInRouter router("100.64.0.9");
  EXPECT_THAT(answer_of(PortMapping(27860)).problem, testing::HasSubstr("behind another"));
}

}  // namespace
}  // namespace rb::net
